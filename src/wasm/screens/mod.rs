//! Internal exports: each screen of the page sends actions here, and shows the views it gets back.

#[cfg(feature = "full")]
mod deck;
mod hold_view;
#[cfg(feature = "full")]
mod janken;
mod play;
mod preferences;
#[cfg(feature = "full")]
mod saves;
#[cfg(feature = "full")]
mod table;
#[cfg(feature = "full")]
mod trainer;

use serde::{Serialize, de::DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::{from_js::from_js, storage::Saved};
use crate::Error;

/// Saved state that the page can act on and look at.
trait Screen: Saved {
    type Action: DeserializeOwned + Tsify;
    type View: Serialize + Tsify;

    /// A refused action must leave the state as it was.
    fn act(&mut self, action: Self::Action) -> Result<(), Error>;

    fn view(&self) -> Self::View;
}

/// Reads an action or other argument from the page.
fn read<T: DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    from_js(value).ok_or_else(|| Error::bad_value("the argument", "of its declared type", "this"))
}

/// Exports a [`Screen`] as a class, since wasm-bindgen cannot export a generic type.
macro_rules! export_screen {
    ($class:ident, $state:ty, $action:ty, $view:ty) => {
        /// @internal For the game's own page. It may change in any release.
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub struct $class(crate::wasm::storage::Store<$state>);

        #[wasm_bindgen::prelude::wasm_bindgen]
        impl $class {
            #[wasm_bindgen(constructor)]
            pub fn open() -> Self {
                Self(crate::wasm::storage::Store::open())
            }

            pub fn view(&mut self) -> tsify::Ts<$view> {
                crate::wasm::typed(&self.0.read().view())
            }

            pub fn act(&mut self, action: tsify::Ts<$action>) -> Result<tsify::Ts<$view>, Error> {
                let action = crate::wasm::screens::read(action.into())?;
                Ok(crate::wasm::typed(&self.0.update(|state| state.act(action))?.view()))
            }

            pub fn record(&mut self) -> Vec<String> {
                self.0.read();
                vec![<$state>::NAME.to_owned(), self.0.record()]
            }

            pub fn take_notice(&mut self) -> Option<tsify::Ts<crate::wasm::storage::SaveNotice>> {
                self.0.take_notice().as_ref().map(crate::wasm::typed)
            }
        }
    };
}

use export_screen;
