//! What differs between two views, for a reader that already has the first.

use std::fmt::Arguments;
use std::rc::Rc;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// Written as a map from the JSON Pointer of each place that has changed to its new value.
pub struct Changes<View> {
    pub before: Rc<View>,
    pub now: Rc<View>,
}

impl<View: Compare> Serialize for Changes<View> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut changes = serializer.serialize_map(None)?;
        self.now.compare(&self.before, format_args!(""), &mut changes)?;
        changes.end()
    }
}

/// A part of a view that need not be sent whole when some of it changes.
pub trait Compare {
    /// Adds whatever differs from `before`. `place` is where this part is in the view.
    fn compare<Map: SerializeMap>(
        &self,
        before: &Self,
        place: Arguments,
        changes: &mut Map,
    ) -> Result<(), Map::Error>;
}

/// Implements [`Compare`] for a struct. It does not compile if a field is left out.
macro_rules! compare_fields {
    ($view:ty { whole: $($whole:ident),+; in_parts: $($part:ident),+; }) => {
        impl $crate::views::Compare for $view {
            fn compare<Map: serde::ser::SerializeMap>(
                &self,
                before: &Self,
                place: std::fmt::Arguments,
                changes: &mut Map,
            ) -> Result<(), Map::Error> {
                let Self { $($whole,)+ $($part,)+ } = self;
                $(if *$whole != before.$whole {
                    changes.serialize_entry(&format_args!("{place}/{}", stringify!($whole)), $whole)?;
                })+
                $($part.compare(&before.$part, format_args!("{place}/{}", stringify!($part)), changes)?;)+
                Ok(())
            }
        }
    };
}
pub(crate) use compare_fields;

impl<Part: Compare + Serialize> Compare for Option<Part> {
    fn compare<Map: SerializeMap>(
        &self,
        before: &Self,
        place: Arguments,
        changes: &mut Map,
    ) -> Result<(), Map::Error> {
        match (self, before) {
            (Some(now), Some(before)) => now.compare(before, place, changes),
            (None, None) => Ok(()),
            _ => changes.serialize_entry(&place, self),
        }
    }
}

/// A list that has shrunk is sent whole. Otherwise each item that is new or has changed is.
impl<Item: PartialEq + Serialize> Compare for [Item] {
    fn compare<Map: SerializeMap>(
        &self,
        before: &Self,
        place: Arguments,
        changes: &mut Map,
    ) -> Result<(), Map::Error> {
        if self.len() < before.len() {
            return changes.serialize_entry(&place, self);
        }
        for (index, item) in self.iter().enumerate() {
            if before.get(index) != Some(item) {
                changes.serialize_entry(&format_args!("{place}/{index}"), item)?;
            }
        }
        Ok(())
    }
}
