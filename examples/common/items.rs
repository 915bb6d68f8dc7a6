//! Reading a list from the command line.

/// The items that the arguments give, whether people write `a b`, `a,b` or `a, b`.
pub fn split(arguments: &[String]) -> Vec<&str> {
    let items = arguments.iter().flat_map(|argument| argument.split(','));
    items.map(str::trim).filter(|item| !item.is_empty()).collect()
}
