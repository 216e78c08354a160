//! Round two's view of the function map: the groups that are worth merging, and their parameters.

use rustc_hash::{FxHashMap, FxHashSet};

use super::hash::{Slot, Summary};
use super::map::{Entry, FunctionMap, Hash, Location};
use crate::transform::{Error, Options};

/// When a group is worth merging. The names and defaults are LLVM's.
#[derive(Debug)]
pub(super) struct Costs {
    min_merges: usize,
    min_instrs: u32,
    max_params: usize,
    skip_no_params: bool,
    inst_overhead: f64,
    param_overhead: f64,
    call_overhead: f64,
    extra_threshold: f64,
}

impl Costs {
    pub fn from_options(options: &mut Options) -> Result<Self, Error> {
        let (whole, real) = ("a whole number", "a number");
        Ok(Self {
            min_merges: options.value("min-merges", whole)?.unwrap_or(2),
            min_instrs: options.value("min-instrs", whole)?.unwrap_or(1),
            max_params: options.value("max-params", whole)?.unwrap_or(usize::MAX),
            skip_no_params: options.switch("skip-no-params", true)?,
            inst_overhead: options.value("inst-overhead", real)?.unwrap_or(1.2),
            param_overhead: options.value("param-overhead", real)?.unwrap_or(2.0),
            call_overhead: options.value("call-overhead", real)?.unwrap_or(1.0),
            extra_threshold: options.value("extra-threshold", real)?.unwrap_or(0.0),
        })
    }

    /// `parameters` has the number of different constants in each function.
    fn is_profitable(&self, instructions: u32, parameters: &[usize]) -> bool {
        let benefit = f64::from(instructions) * (parameters.len() - 1) as f64 * self.inst_overhead;
        let cost: f64 = parameters.iter().map(|&count| count as f64 * self.param_overhead + self.call_overhead).sum();
        parameters.len() >= self.min_merges
            && instructions >= self.min_instrs
            && parameters.iter().all(|&count| count <= self.max_params && (count > 0 || !self.skip_no_params))
            && benefit > cost + self.extra_threshold
    }
}

/// For each parameter, the first that has the same constant in one function.
type Equalities = Vec<usize>;

/// Functions that differ only in constants.
#[derive(Debug)]
pub(super) struct Group {
    instructions: u32,
    /// The locations that each parameter replaces.
    parameters: Vec<Vec<Location>>,
    equalities: FxHashSet<Equalities>,
}

/// The groups in `map` that are worth merging.
pub(super) fn profitable(map: &FunctionMap, costs: &Costs) -> FxHashMap<Hash, Group> {
    let groups = map.functions.chunk_by(|one, other| one.hash == other.hash);
    groups.filter_map(|entries| Some((entries[0].hash, Group::of(entries, costs)?))).collect()
}

impl Group {
    fn of(entries: &[Entry], costs: &Costs) -> Option<Self> {
        let root = &entries[0];
        let is_alike = |entry: &Entry| {
            entry.instructions == root.instructions
                && entry.constants.iter().map(|it| it.at).eq(root.constants.iter().map(|it| it.at))
        };
        (root.constants.is_sorted_by(|one, next| one.at < next.at) && entries.iter().all(is_alike)).then_some(())?;

        // Locations share a parameter if they hold equal constants in every function.
        let mut shared: FxHashMap<Vec<Hash>, usize> = FxHashMap::default();
        let mut parameters: Vec<Vec<usize>> = Vec::new();
        for (index, constant) in root.constants.iter().enumerate() {
            let hashes = entries.iter().map(|entry| entry.constants[index].hash);
            if hashes.clone().any(|hash| hash != constant.hash) {
                let parameter = *shared.entry(hashes.collect()).or_insert(parameters.len());
                parameters.resize_with(shared.len(), Vec::new);
                parameters[parameter].push(index);
            }
        }
        let of_entry = |entry: &Entry| equalities(parameters.iter().map(|indices| entry.constants[indices[0]].hash));
        let equalities: Vec<Equalities> = entries.iter().map(of_entry).collect();
        let different = |firsts: &Equalities| firsts.iter().enumerate().filter(|&(own, &first)| own == first).count();
        costs.is_profitable(root.instructions, &equalities.iter().map(different).collect::<Vec<_>>()).then(|| Self {
            instructions: root.instructions,
            parameters: parameters
                .iter()
                .map(|indices| indices.iter().map(|&it| root.constants[it].at).collect())
                .collect(),
            equalities: equalities.into_iter().collect(),
        })
    }

    /// The slots that each parameter replaces in a function, if that is like one of the group.
    pub fn slots_in(&self, function: &Summary) -> Option<Vec<Vec<Slot>>> {
        let slot =
            |at: &Location| Some(function.slots[function.slots.binary_search_by_key(at, |it| it.location).ok()?]);
        let slots = self.parameters.iter().map(|locations| locations.iter().map(slot).collect());
        let slots: Vec<Vec<Slot>> = slots.collect::<Option<_>>()?;
        let own = equalities(slots.iter().map(|slots| slots[0].hash));
        let is_implied = |theirs: &Equalities| theirs.iter().zip(&own).all(|(&first, &mine)| own[first] == mine);
        let is_alike = self.equalities.contains(&own) || self.equalities.iter().any(is_implied);
        (function.instructions == self.instructions && is_alike).then_some(slots)
    }
}

fn equalities(hashes: impl Iterator<Item = Hash>) -> Equalities {
    let mut firsts = FxHashMap::default();
    hashes.enumerate().map(|(index, hash)| *firsts.entry(hash).or_insert(index)).collect()
}
