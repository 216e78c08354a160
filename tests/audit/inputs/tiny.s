# Two functions with DWARF 4 that is small enough to damage by replacing a piece of text.
# `first` is 16 bytes. Its parameter `n` has a value in 8 of them, the last 4 through an entry value.
# Its block is bytes 4 to 12, and `inner` has a value in half of that.
	.text
	.type first, @function
first:	.skip 16, 0x90
	.size first, 16
	.type second, @function
second:	.skip 8, 0x90
	.size second, 8
# more code

	.section .debug_abbrev
	.byte 1, 0x11, 1, 0x03, 0x08, 0x10, 0x17, 0x11, 0x01, 0, 0	# unit: name, lines, base
	.byte 2, 0x2e, 1, 0x03, 0x08, 0x11, 0x01, 0x12, 0x01, 0, 0	# subprogram: name, start, end
	.byte 3, 0x05, 0, 0x03, 0x08, 0x49, 0x13, 0x02, 0x17, 0, 0	# parameter: name, type, list
	.byte 4, 0x0b, 1, 0x55, 0x17, 0, 0				# block: ranges
	.byte 5, 0x34, 0, 0x31, 0x13, 0x02, 0x17, 0, 0			# variable: origin, list
	.byte 6, 0x24, 0, 0x03, 0x08, 0, 0				# type: name
	.byte 7, 0x34, 0, 0x03, 0x08, 0, 0				# abstract variable: name
	.byte 0

	.section .debug_info
unit:	.long unit_end - unit - 4
	.short 4; .long 0; .byte 8					# version, abbreviations, address size
	.byte 1; .string "tiny.c"; .long 0; .quad 0
type:	.byte 6; .string "int"
origin:	.byte 7; .string "inner"
	.byte 2; .string "first"; .quad first, first + 16
	.byte 3; .string "n"; .long type - unit, n_list
	.byte 4; .long block
inner:	.byte 5; .long origin - unit, inner_list
# more entries
	.byte 0, 0
	.byte 2; .string "second"; .quad second, second + 8
	.byte 0, 0
unit_end:

	.section .debug_ranges
block:	.quad first + 4, first + 12
	.quad 0, 0

	.section .debug_loc
n_list:	.quad first, first + 4; .short 1; .byte 0x55			# rdi
	.quad first + 4, first + 8; .short 4; .byte 0xf3, 1, 0x55, 0x9f	# rdi on entry
	.quad 0, 0
inner_list:
# more locations
	.quad first + 8, first + 16; .short 2; .byte 0x91, 8		# in the frame
	.quad 0, 0

	.section .debug_line
lines:	.long lines_end - lines - 4
	.short 4; .long program - header				# line version
header:	.byte 1, 1, 1, -5, 14, 13, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0
	.string "tiny.c"; .byte 0, 0, 0, 0
program:
	.byte 0, 9, 2; .quad first
	.byte 1, 0x4b, 0x4b, 0x4b, 0x4b					# a line every 4 bytes
	.byte 2, 8, 0, 1, 1						# the end of the sequence
lines_end:
