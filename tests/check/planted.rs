//! Damage at random places in real modules is caught by the rule meant for it.
//!
//! Code that cannot run, and variables of a scope with no code, are no such places: no debugger sees them.
//!
//! `PLANT_IN=FILE cargo test --release --test check planted -- --nocapture` measures any module.

use std::collections::HashSet;

use dwarden::check::{Finding, Kind, Level};
use dwarden::ir::{
    Cfg, Dominators, Function, Instruction, Location, MdId, Metadata, Module, Opcode, Record, RecordKind, Source,
};
use fastrand::Rng;
use similar::TextDiff;

use crate::findings_between;

struct Damage {
    name: &'static str,
    /// `None` if the function has no place for it.
    plant: fn(&mut Module, usize, &mut Rng) -> Option<()>,
    is_caught_by: fn(&Finding) -> bool,
}

const DAMAGES: [Damage; 8] = [
    Damage { name: "dropped record", plant: drop_record, is_caught_by: is_about_a_value },
    Damage { name: "killed record", plant: kill_record, is_caught_by: is_about_a_value },
    Damage { name: "dropped location", plant: drop_location, is_caught_by: |it| it.rule.id == "location-lost" },
    Damage { name: "flattened scope", plant: flatten_scope, is_caught_by: |it| it.rule.kind == Kind::Scope },
    Damage { name: "swapped scope", plant: swap_scope, is_caught_by: |it| it.rule.kind == Kind::Scope },
    Damage {
        name: "detached subprogram",
        plant: detach_subprogram,
        is_caught_by: |it| it.rule.id == "subprogram-lost",
    },
    Damage { name: "shared subprogram", plant: share_subprogram, is_caught_by: |it| it.rule.id == "shared-subprogram" },
    Damage { name: "wrong size", plant: resize_variable, is_caught_by: |it| it.rule.kind == Kind::Integrity },
];

fn is_about_a_value(finding: &Finding) -> bool {
    matches!(finding.rule.kind, Kind::Variable | Kind::Parameter)
}

/// The instructions that can run, each with its place among all of the function's.
fn reachable<'f, 'a>(function: &'f Function<'a>) -> Vec<(usize, &'f Instruction<'a>)> {
    let tree = Dominators::of(&Cfg::of(function, &function.locals()));
    let all =
        function.blocks.iter_enumerated().flat_map(|(id, block)| block.instructions.iter().map(move |it| (id, it)));
    all.enumerate().filter(|&(_, (block, _))| tree.is_reachable(block)).map(|(at, (_, it))| (at, it)).collect()
}

/// The scopes that own code, each with the call through which that copy of it was inlined.
fn scopes_with_code(metadata: &Metadata, function: &Function) -> HashSet<(MdId, Option<MdId>)> {
    let outward = |&(scope, call): &(MdId, Option<MdId>)| match metadata.get(scope)? {
        node if node.kind() == "DISubprogram" => metadata.location(call?).map(|it| (it.scope, it.inlined_at)),
        node => Some((node.reference("scope")?, call)),
    };
    let code = reachable(function).into_iter().filter(|(_, it)| it.opcode != Opcode::Unreachable);
    let innermost = code.filter_map(|(_, it)| metadata.location(it.location?)).map(|it| (it.scope, it.inlined_at));
    innermost.flat_map(|scope| std::iter::successors(Some(scope), outward)).collect()
}

/// An instruction and the index of one of its records that gives a value to a variable which a debugger can show.
fn any_record<'m, 'a>(
    module: &'m mut Module<'a>,
    function: usize,
    random: &mut Rng,
) -> Option<(&'m mut Instruction<'a>, usize)> {
    let (metadata, function) = (&module.metadata, &mut module.functions[function]);
    let with_code = scopes_with_code(metadata, function);
    let scope_of = |record: &Record| {
        Some((metadata.get(record.variable)?.reference("scope")?, metadata.location(record.location?)?.inlined_at))
    };
    let counts = |record: &Record| {
        record.kind != RecordKind::Label
            && !record.is_killed()
            && scope_of(record).is_some_and(|scope| with_code.contains(&scope))
    };
    let places = reachable(function).into_iter().flat_map(|(at, instruction)| {
        instruction.records.iter().enumerate().filter(|(_, record)| counts(record)).map(move |(index, _)| (at, index))
    });
    let (at, index) = random.choice(places.collect::<Vec<_>>())?;
    Some((function.instructions_mut().nth(at)?, index))
}

fn any_located<'f, 'a>(function: &'f mut Function<'a>, random: &mut Rng) -> Option<&'f mut Instruction<'a>> {
    let mut located = reachable(function);
    located.retain(|(_, it)| {
        it.location.is_some() && !matches!(it.opcode, Opcode::Phi | Opcode::Alloca | Opcode::Unreachable)
    });
    let (at, _) = random.choice(located)?;
    function.instructions_mut().nth(at)
}

fn drop_record(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    any_record(module, function, random).map(|(instruction, index)| _ = instruction.records.remove(index))
}

fn kill_record(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    let (instruction, index) = any_record(module, function, random)?;
    instruction.records[index].texts_mut().for_each(|text| *text = "ptr poison");
    Some(())
}

fn drop_location(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    any_located(&mut module.functions[function], random).map(|instruction| instruction.location = None)
}

/// The block around `scope`, or its subprogram.
fn parent_of(metadata: &Metadata, scope: MdId) -> Option<MdId> {
    let node = metadata.get(scope)?;
    match node.kind() {
        "DILexicalBlock" => node.reference("scope"),
        "DILexicalBlockFile" => parent_of(metadata, node.reference("scope")?),
        _ => None,
    }
}

fn flatten_scope(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    let instruction = any_located(&mut module.functions[function], random)?;
    let location = module.metadata.location(instruction.location?)?;
    let flat = Location { scope: parent_of(&module.metadata, location.scope)?, ..location };
    instruction.location = Some(module.metadata.add(flat.to_string()));
    Some(())
}

fn swap_scope(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    let other = module.metadata.location(any_located(&mut module.functions[function], random)?.location?)?;
    let instruction = any_located(&mut module.functions[function], random)?;
    let location = module.metadata.location(instruction.location?)?;
    let is_block = |scope| module.metadata.get(scope).is_some_and(|node| node.kind() == "DILexicalBlock");
    (other.inlined_at == location.inlined_at && other.scope != location.scope && is_block(other.scope)).then_some(())?;
    module.metadata.get(location.scope).filter(|node| node.kind() != "DILexicalBlockFile")?;
    instruction.location = Some(module.metadata.add(Location { scope: other.scope, ..location }.to_string()));
    Some(())
}

fn detach_subprogram(module: &mut Module, function: usize, _: &mut Rng) -> Option<()> {
    module.functions[function].set_subprogram(None);
    Some(())
}

fn share_subprogram(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    let own = module.functions[function].subprogram();
    let other = random.choice(
        module.definitions().filter_map(Function::subprogram).filter(|&it| Some(it) != own).collect::<Vec<_>>(),
    )?;
    module.functions[function].set_subprogram(Some(other));
    Some(())
}

fn resize_variable(module: &mut Module, function: usize, random: &mut Rng) -> Option<()> {
    let (instruction, index) = any_record(module, function, random)?;
    let variable = instruction.records[index].variable;
    let odd = module.metadata.add(r#"!DIBasicType(name: "odd", size: 104, encoding: DW_ATE_unsigned)"#.to_owned());
    let text = module.metadata.get(variable)?.with_field("type", odd);
    module.metadata.set_text(variable, text);
    Some(())
}

/// Plants `damage` up to `wanted` times, each in a fresh copy, and counts how often it was planted and caught.
fn trial(module: &Module, damage: &Damage, wanted: u32, random: &mut Rng) -> (u32, u32) {
    // Each instruction is as likely a place as any other.
    let described = module.functions.iter().enumerate().filter(|(_, function)| function.subprogram().is_some());
    let places: Vec<usize> =
        described.flat_map(|(index, function)| function.instructions().map(move |_| index)).collect();
    let (mut planted, mut caught) = (0, 0);
    for _ in 0..20 * wanted {
        let (mut damaged, function) = (module.clone(), places[random.usize(..places.len())]);
        if (damage.plant)(&mut damaged, function, random).is_some() {
            let findings = findings_between(module, &damaged);
            planted += 1;
            if findings.iter().any(|it| it.level == Level::Error && (damage.is_caught_by)(it)) {
                caught += 1;
            } else {
                let (before, after) = (module.print(), damaged.print());
                print!("missed: {}\n{}", damage.name, TextDiff::from_lines(&before, &after).unified_diff());
            }
        }
        if planted == wanted {
            break;
        }
    }
    (planted, caught)
}

#[test]
fn planted_damage_is_caught() {
    let (texts, each) = match std::env::var_os("PLANT_IN") {
        Some(path) => (vec![std::fs::read_to_string(path).unwrap()], 200),
        None => (crate::silence::modules().into_iter().skip(1).step_by(3).collect(), 12),
    };
    let sources: Vec<Source> = texts.into_iter().map(|text| Source::new("real.ll", text)).collect();
    let modules: Vec<Module> = sources.iter().map(|source| Module::parse(source).unwrap()).collect();
    let (mut random, mut missed) = (Rng::with_seed(1), Vec::new());
    for damage in &DAMAGES {
        let trials = modules.iter().map(|module| trial(module, damage, each, &mut random));
        let (planted, caught) = trials.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        println!("{}: {caught} of {planted}", damage.name);
        if planted < 50 || caught * 100 < planted * 99 {
            missed.push(damage.name);
        }
    }
    assert_eq!(missed, [""; 0]);
}
