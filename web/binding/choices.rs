//! A setting as the page offers it.

use noughts_app::settings::{self, Setting, Settings};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct Choice {
    #[tsify(type = "string")]
    setting: Setting,
    label: String,
    offers: Vec<Offer>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    value: String,
    label: String,
    is_chosen: bool,
}

impl Choice {
    pub fn of(setting: Setting, settings: Settings) -> Self {
        // Two people have no side to choose.
        let is_idle = setting == Setting::Side
            && settings.seats.o.level().or(settings.seats.x.level()).is_none();
        let offers = settings.offers(setting).into_iter().filter(|_| !is_idle);
        let offer =
            |settings::Offer { value, label, is_chosen, .. }| Offer { value, label, is_chosen };
        Self { setting, label: settings.label(setting), offers: offers.map(offer).collect() }
    }
}
