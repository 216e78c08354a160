//! Sizes and result types agree with LLVM's.

use dwarden::ir::{Type, Types};

use crate::support::ir::{edited, opt};

#[test]
fn sizes_are_llvms_under_each_data_layout() {
    let types = [
        "i1",
        "i24",
        "i64",
        "i128",
        "i200",
        "half",
        "x86_fp80",
        "ptr",
        "ptr addrspace(3)",
        "<3 x i32>",
        "<9 x i1>",
        "[3 x i24]",
        "{}",
        "{ i8, i64 }",
        "<{ i8, i64 }>",
        "{ i8, <2 x double> }",
        "%pair",
        "[2 x { %pair, i8 }]",
        "{ i8, ptr }",
        "{ i8, i128 }",
        "{ i8 }",
    ];
    let layouts = ["", "e-m:e-p:32:32-i128:128-f64:32:64-f80:32", "E-p3:16:16-i64:64-v128:64-f80:128", "e-a:32"];
    for layout in layouts {
        let size =
            |(n, ty)| format!("@g{n} = global i64 ptrtoint (ptr getelementptr ({ty}, ptr null, i64 1) to i64)\n");
        let globals: String = types.iter().enumerate().map(size).collect();
        let ir = format!("target datalayout = \"{layout}\"\n%pair = type {{ i16, double }}\n{globals}");
        let folded = opt(22, &ir, &["-passes=globalopt"]);
        let sizes = folded.lines().filter(|line| line.starts_with('@')).map(|line| line.rsplit(' ').next().unwrap());
        let expected: Vec<_> = sizes.map(|bytes| Some(8 * bytes.parse::<u64>().unwrap())).collect();
        edited(&ir, |module| {
            let ours = types.map(|ty| Types::of(module).allocated_bits(&Type::parse(ty).unwrap()));
            assert_eq!(ours[..], expected, "{layout}");
        });
    }
}

#[test]
fn each_shape_of_instruction_has_its_result_type() {
    let cases = [
        ("alloca i8, i32 4, addrspace(5)", "i8 addrspace(5)*"),
        ("getelementptr %s, %s* null, i64 0, i32 1, i64 2", "i16*"),
        ("getelementptr i8, i8* null, <2 x i64> zeroinitializer", "<2 x i8*>"),
        ("fcmp fast olt <4 x float> undef, undef", "<4 x i1>"),
        ("shufflevector <2 x i8> undef, <2 x i8> undef, <5 x i32> zeroinitializer", "<5 x i8>"),
        ("extractvalue %s undef, 1, 0", "i16"),
        ("cmpxchg i32* null, i32 0, i32 1 seq_cst seq_cst", "{ i32, i1 }"),
        ("tail call noundef i8* (i32, ...) undef(i32 1)", "i8*"),
        ("call void ()* undef()", "void ()*"),
        ("va_arg i8* null, double", "double"),
        ("select i1 true, half 0.0, half 0.0", "half"),
    ];
    for (instruction, expected) in cases {
        let ir = format!("%s = type {{ i8*, [3 x i16] }}\ndefine void @f() {{\n  %r = {instruction}\n  ret void\n}}");
        edited(&ir, |module| {
            let operation = module.functions[0].instructions().next().unwrap().operation().unwrap();
            assert_eq!(Types::of(module).result_of(&operation).unwrap().to_string(), expected);
        });
    }
}
