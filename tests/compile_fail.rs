//! The usual mistakes, and what the compiler says about each.

#![cfg(all(feature = "counter", feature = "pictures"))]

#[rustversion::attr(
    not(stable(1.95)),
    ignore = "the wording around our messages is that of Rust 1.95"
)]
#[test]
fn mistakes_get_messages_in_the_users_terms() {
    trybuild::TestCases::new().compile_fail("tests/compile_fail/*.rs");
}
