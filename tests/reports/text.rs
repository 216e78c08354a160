//! The report for a terminal.

use dwarden::report::View;

use crate::made::{checked, crowded, lost, rendered, verified, warned};
use crate::{ALL, varied};

#[test]
fn it_leads_with_the_summary_and_ends_with_the_verdict() {
    insta::assert_snapshot!(rendered(&varied(), "text", View::default()));
}

#[test]
fn thousands_of_findings_fit_two_screens_unless_all_are_asked_for() {
    let report = crowded(5000);
    let brief = rendered(&report, "text", View::default());
    assert!(brief.lines().count() <= 70, "{brief}");
    let shown = brief.matches("error[variable-lost]").count();
    assert!(brief.contains(&format!("4,{} more findings not shown; use --all", 1000 - shown)), "{brief}");
    assert_eq!(rendered(&report, "text", ALL).matches("error[variable-lost]").count(), 5000);
}

#[test]
fn a_common_pass_does_not_hide_a_rare_one_and_errors_come_before_warnings() {
    let mut findings: Vec<_> = (0..100).map(|at| lost("common", &format!("v{at}"))).collect();
    findings.insert(0, warned("a"));
    findings.push(dwarden::report::Reported { pass: Some("sccp".to_owned()), ..lost("rare", "x") });
    let brief = rendered(&verified(vec![checked("a.ll", findings)]), "text", View::default());
    assert!(brief.contains("function  rare") && !brief.contains("warning["), "{brief}");
}

#[test]
fn colour_changes_nothing_but_colour() {
    let coloured = rendered(&varied(), "text", View { all: true, colour: true });
    assert!(coloured.contains("\u{1b}[31m"));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), rendered(&varied(), "text", ALL));
}
