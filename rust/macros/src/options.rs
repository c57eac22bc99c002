use syn::parse::{Parse, ParseStream};
use syn::{Expr, Ident, Token, Type, parenthesized};

/// The arguments of `#[kit_class(...)]`.
pub struct Options {
    pub base: Ident,
    /// `saved` adds `get_state`, `set_state` and `last_error` to a class that implements `Saved`,
    /// and lets `ArcadeSave.capture` find it.
    pub is_saved: bool,
    /// `saved(rack.state: RackState)` also implements `Saved`, for a state that is one field.
    pub state: Option<(Expr, Type)>,
    /// `outlasts_games`: `capture` leaves it out, since loading a game must not turn it back.
    pub outlasts_games: bool,
    /// `data = PoolData` adds the field `data`, which holds that `SharedData`.
    pub data: Option<Type>,
    /// `lookout` takes notifications through a hidden child; `kit/lookout.rs` says why.
    pub has_lookout: bool,
    /// `adjusts_properties` calls a Resource's `Kit::adjust_property`, which makes `duplicate` slower.
    pub adjusts_properties: bool,
}

impl Parse for Options {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let base = input.parse()?;
        let (mut is_saved, mut outlasts_games, mut has_lookout) = (false, false, false);
        let mut adjusts_properties = false;
        let (mut state, mut data) = (None, None);
        while input.parse::<Option<Token![,]>>()?.is_some() {
            match input.parse::<Ident>()?.to_string().as_str() {
                "saved" => {
                    is_saved = true;
                    state =
                        input.peek(syn::token::Paren).then(|| parse_state(input)).transpose()?;
                }
                "outlasts_games" => outlasts_games = true,
                "data" => data = Some(input.parse::<Token![=]>().and_then(|_| input.parse())?),
                "lookout" => has_lookout = true,
                "adjusts_properties" => adjusts_properties = true,
                _ => return Err(input.error("unknown option")),
            }
        }
        Ok(Self { base, is_saved, state, outlasts_games, data, has_lookout, adjusts_properties })
    }
}

fn parse_state(input: ParseStream) -> syn::Result<(Expr, Type)> {
    let inner;
    parenthesized!(inner in input);
    let place = inner.parse()?;
    inner.parse::<Token![:]>()?;
    Ok((place, inner.parse()?))
}
