//! Keeps JSON short, by letting serde leave out the fields that have their default value.

/// For `skip_serializing_if`, so that a message leaves out what a reader would assume.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
