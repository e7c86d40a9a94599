//! What has no poker in it.

pub mod named;
pub mod number;
pub mod part;
pub mod text;
pub mod timeline;
