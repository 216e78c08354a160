"""For gdb: steps through `walk`, and prints `offset name has-value` for each variable in scope."""
import gdb

gdb.execute("break *walk", to_string=True)
gdb.execute("run", to_string=True)
function: gdb.Block = gdb.block_for_pc(gdb.selected_frame().pc())
seen: set[int] = set()
while function.start <= (pc := gdb.newest_frame().pc()) < function.end:
    block: gdb.Block = gdb.block_for_pc(pc)
    while pc not in seen and not block.is_static:
        for symbol in block:
            if symbol.is_variable or symbol.is_argument or symbol.is_constant:
                has_value: bool = not symbol.value(gdb.newest_frame()).is_optimized_out
                print("value", pc - function.start, symbol.name, has_value)
        block = block.superblock
    seen.add(pc)
    gdb.execute("nexti", to_string=True)
