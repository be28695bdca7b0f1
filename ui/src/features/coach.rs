//! The coach has no screen of its own: other features draw what it says, with `widgets::speech`.
