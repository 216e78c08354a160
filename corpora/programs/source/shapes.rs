//! Generic instances, slices, enums and closures. It uses only `core`, so a C compiler can link its IR.
#![no_std]
#![no_main]

unsafe extern "C" {
    fn printf(format: *const core::ffi::c_char, ...) -> i32;
}

#[derive(Clone, Copy)]
enum Shape {
    Square(u32),
    Rectangle { width: u32, height: u32 },
}

fn area(shape: Shape, doubled: bool) -> u32 {
    let plain = match shape {
        Shape::Square(side) => side.wrapping_mul(side),
        Shape::Rectangle { width, height } => width.wrapping_mul(height),
    };
    if doubled { plain.wrapping_mul(2) } else { plain }
}

fn footprint(building: Shape, two_storeys: bool) -> u32 {
    let plain = match building {
        Shape::Square(side) => side.wrapping_mul(side),
        Shape::Rectangle { width, height } => width.wrapping_mul(height),
    };
    if two_storeys { plain.wrapping_mul(2) } else { plain }
}

fn last_or<T: Copy>(items: &[T], mut fallback: T) -> T {
    if let [.., last] = items {
        fallback = *last;
    }
    fallback
}

fn total(mut shapes: &[Shape], measure: impl Fn(Shape) -> u32) -> u32 {
    let mut sum = 0_u32;
    while let [first, rest @ ..] = shapes {
        sum = sum.wrapping_add(measure(*first));
        shapes = rest;
    }
    sum
}

#[unsafe(no_mangle)]
extern "C" fn main() -> i32 {
    let shapes = [Shape::Square(3), Shape::Rectangle { width: 4, height: 5 }];
    let (flat, tall) = (total(&shapes, |shape| area(shape, false)), total(&shapes, |shape| footprint(shape, true)));
    // SAFETY: the arguments match the format.
    unsafe { printf(c"%u %u %u %d\n".as_ptr(), flat, tall, last_or(&[1_u32, 2], 9), last_or::<i32>(&[], -7)) };
    0
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
