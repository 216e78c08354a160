//! The text of a `-passes=` pipeline.

/// What expands to a whole pipeline, as in `default<O2>`.
const ALIASES: [&str; 7] =
    ["default", "thinlto-pre-link", "thinlto", "lto-pre-link", "lto", "fatlto-pre-link", "scc-oz-module-inliner"];

/// What stands in a pipeline and never changes the module.
const INERT: [&str; 4] = ["verify", "require", "invalidate", "print"];

/// The one pass in a pipeline that can change the module, if there is only one. Its parameters are left out.
pub fn sole_pass(pipeline: &str) -> Option<&str> {
    let mut names = leaves(pipeline).map(name_of);
    let first = names.next().filter(|name| !ALIASES.contains(name))?;
    names.all(|name| name == first).then_some(first)
}

/// The single passes that a pipeline spells out, with their parameters.
pub(super) fn passes(pipeline: &str) -> impl Iterator<Item = &str> {
    leaves(pipeline).filter(|leaf| !ALIASES.contains(&name_of(leaf)))
}

/// `simplifycfg` for `simplifycfg<hoist-common-insts>`.
pub(super) fn name_of(pass: &str) -> &str {
    pass.split('<').next().unwrap_or(pass)
}

/// Everything but adaptors such as `function(...)`, and what is inert.
fn leaves(pipeline: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_u32;
    let ends_element = move |letter| {
        match letter {
            '<' => depth += 1,
            '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(letter, ',' | '(' | ')')
    };
    pipeline
        .split_inclusive(ends_element)
        .filter(|element| !element.ends_with('('))
        .map(|element| element.trim_end_matches([',', ')']).trim())
        .filter(|leaf| !leaf.is_empty() && !INERT.contains(&name_of(leaf)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_passes_inside_adaptors() {
        let pipeline = "default<O1>,cgscc(devirt<4>(inline,function<eager-inv>(gvn<no-pre>,odd<a,b>))),require<aa>,dce";
        assert_eq!(passes(pipeline).collect::<Vec<_>>(), ["inline", "gvn<no-pre>", "odd<a,b>", "dce"]);
    }

    #[test]
    fn names_a_pass_only_when_no_other_could_be_meant() {
        assert_eq!(sole_pass("function(loop-mssa(licm<allowspeculation>)),verify"), Some("licm"));
        for pipeline in ["sccp,dce", "default<O2>", "verify"] {
            assert_eq!(sole_pass(pipeline), None);
        }
    }
}
