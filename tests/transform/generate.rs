//! Random programs, made of families of functions that are equal or nearly so.

use std::fmt::Write;

use fastrand::Rng;

const GLOBALS: usize = 3;
const LINKAGES: [&str; 7] = ["", "", "internal", "private", "weak", "linkonce_odr", "weak_odr"];

/// A module whose `main` prints what each function returns and what the globals then hold.
pub fn program(rng: &mut Rng) -> String {
    let mut text = String::from("@format = private constant [4 x i8] c\"%d\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n");
    (0..GLOBALS).for_each(|index| writeln!(text, "@g{index} = global i32 {index}").unwrap());
    let (mut families, mut named_addresses) = (Vec::<Vec<String>>::new(), Vec::new());
    for family in 0..rng.usize(3..7) {
        let (seed, mut members) = (rng.u64(..), Vec::new());
        for member in 0..rng.usize(1..5) {
            let name = format!("{}{family}_{member}", rng.lowercase());
            let (linkage, is_unnamed) = (LINKAGES[rng.usize(..LINKAGES.len())], rng.bool());
            // Members with the same variant are equal, but for which equal function they call.
            let variant = Rng::with_seed(seed ^ rng.u64(0..2));
            let body =
                Body { shape: Rng::with_seed(seed), variant, member: rng.fork(), families: &families, name: &name };
            let address = if is_unnamed { "unnamed_addr" } else { "" };
            writeln!(text, "define {linkage} i32 @{name}(i32 %0, i1 zeroext %1) {address} {{\n{}}}", body.write())
                .unwrap();
            named_addresses.extend((!is_unnamed).then(|| name.clone()));
            members.push(name);
        }
        families.push(members);
    }

    let mut values = Vec::new();
    for name in families.concat() {
        values.push(format!("call i32 @{name}(i32 {}, i1 zeroext {})", rng.i32(-9..99), rng.bool()));
    }
    values.extend((0..GLOBALS).map(|index| format!("load i32, ptr @g{index}")));
    text += "define i32 @main() {\n";
    for (index, [one, other]) in named_addresses.array_windows().enumerate() {
        writeln!(text, "  %same{index} = icmp eq ptr @{one}, @{other}").unwrap();
        values.push(format!("zext i1 %same{index} to i32"));
    }
    for (index, value) in values.iter().enumerate() {
        writeln!(text, "  %v{index} = {value}\n  %p{index} = call i32 (ptr, ...) @printf(ptr @format, i32 %v{index})")
            .unwrap();
    }
    text + "  ret i32 0\n}\n"
}

struct Body<'b> {
    /// The choices that a family shares.
    shape: Rng,
    /// Constants and globals.
    variant: Rng,
    /// Which member of a family is called.
    member: Rng,
    families: &'b [Vec<String>],
    name: &'b str,
}

impl Body<'_> {
    fn write(mut self) -> String {
        let mut text = String::from("entry:\n  %slot = alloca i32\n  store i32 %0, ptr %slot\n");
        let mut value = "%0".to_owned();
        for step in 0..self.shape.usize(1..8) {
            text += &self.step(&value).replace('#', &step.to_string());
            value = format!("%r{step}");
        }
        text + &format!("  ret i32 {value}\n")
    }

    /// Code that computes `%r#` from `x`.
    fn step(&mut self, x: &str) -> String {
        let (constant, global) = (self.variant.i32(0..4), self.variant.usize(..GLOBALS));
        match self.shape.u8(0..7) {
            0 => format!(
                "  %r# = {} i32 {x}, {}\n",
                self.shape.choice(["add", "mul", "xor"]).unwrap(),
                self.shape.i32(1..9)
            ),
            1 => {
                format!("  %a# = load i32, ptr @g{global}\n  %r# = sub i32 {x}, %a#\n  store i32 %r#, ptr @g{global}\n")
            }
            2 => format!("  %a# = load i32, ptr %slot\n  store i32 {constant}, ptr %slot\n  %r# = add i32 %a#, {x}\n"),
            3 | 4 if !self.families.is_empty() => {
                let family = &self.families[self.shape.usize(..self.families.len())];
                let callee = &family[self.member.usize(..family.len())];
                format!("  %a# = call i32 @{callee}(i32 {constant}, i1 zeroext false)\n  %r# = add i32 %a#, {x}\n")
            }
            5 => branch(x, &format!("call i32 @{}(i32 {x}, i1 zeroext false)", self.name)),
            _ => branch(x, &format!("shl i32 {x}, 1")),
        }
    }
}

/// Code that gives `taken` if the function's flag is set, and else `x`.
fn branch(x: &str, taken: &str) -> String {
    format!(
        "  br i1 %1, label %yes#, label %no#\nyes#:\n  %a# = {taken}\n  br label %join#\nno#:\n  br label %join#\n\
         join#:\n  %r# = phi i32 [ %a#, %yes# ], [ {x}, %no# ]\n"
    )
}
