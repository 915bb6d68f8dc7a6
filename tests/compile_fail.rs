//! The usual mistakes, and what the compiler says about each.

#[test]
fn mistakes_get_messages_in_the_users_terms() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/*.rs");
}
