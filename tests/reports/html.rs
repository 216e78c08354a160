//! The HTML page, used in headless Chromium.

use dwarden::report::{Report, View};
use serde_json::{Value, json};

use crate::made::{crowded, hostile, rendered};
use crate::support::{folder_with, tool};
use crate::varied;

/// Opens the page, and returns what the function called `scenario` in `visit.js` saw.
fn visit(report: &Report, scenario: &str) -> Value {
    let script = format!("<script>{}\nfinish({scenario}());</script></body>", include_str!("visit.js"));
    let page = rendered(report, "html", View::default()).replace("</body>", &script);
    let folder = folder_with(&[("page.html", &page)]);
    let mut arguments = vec![
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--user-data-dir=profile",
        "--dump-dom",
    ];
    // Chromium's sandbox refuses to start as root.
    arguments.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
    let address = format!("file://{}/page.html", folder.path().display());
    let dom = tool(folder.path(), "chromium", arguments.into_iter().chain([&*address])).exits(0).stdout;
    let seen = dom.split_once("<html lang=\"en\">").and_then(|(_, rest)| rest.split_once("</html>"));
    let seen = percent_encoding::percent_decode_str(seen.unwrap().0).decode_utf8().unwrap();
    serde_json::from_str(&seen).unwrap_or_else(|_| panic!("the scenario did not finish: {:.2000}", dom))
}

#[test]
fn it_shows_charts_and_diffs_and_filters() {
    let expected = json!({
        "heading": "Could not check: 1 of 4 inputs failed, 1 error, 1 warning, 1 note",
        "charts": 4,
        "removed": ["- %v = add i32 %a, 1\n", "- #dbg_value(i32 %v, cents)\n"],
        "added": ["+ #dbg_value(i32 poison, cents)\n"],
        "atFirst": ["to_cents(int)", "twin", "main"],
        "warnings": ["twin"],
        "searched": ["to_cents(int)"],
        "nothing": "No finding matches",
        "lastGroup": ["main"],
    });
    assert_eq!(visit(&varied(), "browse"), expected);
}

#[test]
fn names_stay_text() {
    let seen = visit(&hostile(), "inspect");
    assert_eq!(seen["foreign"], json!([]));
    assert_eq!(seen["scripts"], 3, "the data, the page's own and this test's");
    let functions = seen["functions"].as_array().unwrap();
    assert_eq!(functions.len(), crate::made::HOSTILE.len());
    for name in ["<script>alert(1)</script>", "</script><img src=x onerror=alert(1)>", "<!--<script>", "a|b"] {
        assert!(functions.contains(&json!(name)), "{name} is not among {functions:?}");
    }
}

#[test]
fn fifty_thousand_findings_keep_the_document_small_and_all_can_be_reached() {
    let seen = visit(&crowded(50_000), "leaf");
    assert!(seen["elements"].as_u64().unwrap() < 2000, "{seen}");
    assert_eq!(seen["counts"], json!(["1 to 50 of 50,000", "51 to 100 of 50,000", "1 to 1 of 1"]));
    assert_eq!(seen["found"], json!(["f12499"]));
}
