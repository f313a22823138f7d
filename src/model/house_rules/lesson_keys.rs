//! What a rule set's lessons are called in the record of practice.

use crate::{
    history::practice::move_lessons,
    rules::{HouseRules, RuleSet},
    store::Progress,
};

/// All house rules have one id, but each has lessons of its own, whatever its name.
pub(in crate::model) fn of(rules: &RuleSet) -> String {
    if !rules.is_house() {
        return rules.id().into();
    }
    digest(&HouseRules { name: String::new(), ..HouseRules::of(rules) }.into_rule_set())
}

/// In the records of version 1.1.0, the name is part of the key.
pub(in crate::model) fn upgrade(record: &mut [Progress], rules: &RuleSet) {
    move_lessons(record, &digest(rules), &of(rules));
}

fn digest(rules: &RuleSet) -> String {
    let json = rules.to_json();
    glib::compute_checksum_for_data(glib::ChecksumType::Md5, json.as_bytes())
        .unwrap_or_default()
        .into()
}

#[test]
fn house_rules_keep_their_lessons_under_a_new_name_and_share_none() {
    let rules = |name: &str, rolls: u8| {
        let json = format!(r#"{{"name": "{name}", "base": "simple", "rolls": {rolls}}}"#);
        RuleSet::from_bytes(json.as_bytes()).unwrap()
    };
    assert_ne!(of(&rules("Ours", 2)), of(&rules("Ours", 4)));
    assert_eq!(of(RuleSet::standard()), "simple");

    let position = format!("{}-7-ada", digest(&rules("Ours", 4)));
    let mut record = [Progress { position, right: 1, day: Default::default() }];
    upgrade(&mut record, &rules("Ours", 4));
    assert_eq!(record[0].position, format!("{}-7-ada", of(&rules("Gran’s", 4))));
}
