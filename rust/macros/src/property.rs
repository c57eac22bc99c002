use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::{Expr, Field, Ident, LitStr, Meta, parse_quote};

/// The keys of `#[property(...)]`. With neither `at` nor `get`, the field holds the value itself.
/// A path that begins with `data` leads into the class's shared data.
#[derive(Default)]
struct Keys {
    /// `at = rules.damage`: the value lives at that place in `self`.
    at: Option<Expr>,
    /// `get = pool.value()`: read through `self`; read-only unless `set` names a method.
    get: Option<Expr>,
    set: Option<Expr>,
    /// `seed = rack.state.dice`: it is the `random_seed` of those dice.
    seed: Option<Expr>,
    /// Numbers only. `min` is 0 unless given.
    min: Option<Expr>,
    max: Option<Expr>,
    /// Play moves it up and down, so a value below `min` clamps, where a setting would be refused.
    gauge: bool,
    unit: Option<LitStr>,
    /// Starts an inspector group.
    group: Option<LitStr>,
    /// `hint = MULTILINE_TEXT`, `hint_string = "..."`.
    hint: Option<Ident>,
    hint_string: Option<LitStr>,
    /// The type is a `Named` enum. If it can be set, it is shown as a drop-down.
    choice: bool,
    /// It is a mask of collision layers.
    layers: bool,
    /// For scripts only: neither shown in the inspector nor saved.
    runtime: bool,
    /// Assigning goes back to an earlier moment, so only `*_changed` signals are emitted.
    rewinds: bool,
}

pub struct Property {
    field: Field,
    /// As scripts spell it: `type` for the field `r#type`.
    name: Ident,
    keys: Keys,
}

impl Property {
    pub fn take_from(field: &mut Field) -> syn::Result<Option<Self>> {
        let Some(index) = field.attrs.iter().position(|attr| attr.path().is_ident("property"))
        else {
            return Ok(None);
        };
        let (attribute, mut keys) = (field.attrs.remove(index), Keys::default());
        if !matches!(attribute.meta, Meta::Path(_)) {
            attribute.parse_nested_meta(|meta| {
                match meta.path.require_ident()?.to_string().as_str() {
                    "at" => keys.at = Some(meta.value()?.parse()?),
                    "get" => keys.get = Some(meta.value()?.parse()?),
                    "set" => keys.set = Some(meta.value()?.parse()?),
                    "seed" => keys.seed = Some(meta.value()?.parse()?),
                    "min" => keys.min = Some(meta.value()?.parse()?),
                    "max" => keys.max = Some(meta.value()?.parse()?),
                    "unit" => keys.unit = Some(meta.value()?.parse()?),
                    "group" => keys.group = Some(meta.value()?.parse()?),
                    "hint" => keys.hint = Some(meta.value()?.parse()?),
                    "hint_string" => keys.hint_string = Some(meta.value()?.parse()?),
                    "gauge" => keys.gauge = true,
                    "choice" => keys.choice = true,
                    "layers" => keys.layers = true,
                    "runtime" => keys.runtime = true,
                    "rewinds" => keys.rewinds = true,
                    _ => return Err(meta.error("unknown key")),
                }
                Ok(())
            })?;
        }
        if let Some(dice) = &keys.seed {
            keys.get = Some(parse_quote!(#dice.seed()));
            keys.set = Some(parse_quote!(choose_seed));
        }
        let ident =
            field.ident.clone().ok_or_else(|| syn::Error::new_spanned(&field, "needs a name"))?;
        Ok(Some(Self { field: field.clone(), name: ident.unraw(), keys }))
    }

    pub fn dice_accessor(&self) -> Option<TokenStream> {
        let dice = self.keys.seed.as_ref()?;
        Some(quote!(fn dice(&mut self) -> Option<&mut Dice> { Some(&mut self.#dice) }))
    }

    fn is_writable(&self) -> bool {
        self.keys.get.is_none() || self.keys.set.is_some()
    }

    fn is_phantom(&self) -> bool {
        self.keys.at.is_some() || self.keys.get.is_some()
    }

    /// Its type as a `Field`, which converts and checks its values.
    fn as_field(&self) -> TokenStream {
        let (ty, kind) = (&self.field.ty, self.keys.choice.then(|| quote!(crate::kit::Choice)));
        quote!(<#ty as crate::kit::Field<#kind>>)
    }

    fn declared_type(&self) -> TokenStream {
        let (ty, field) = (&self.field.ty, self.as_field());
        if self.is_phantom() { quote!(PhantomVar<#field::Shown>) } else { quote!(#ty) }
    }

    fn range(&self) -> Option<TokenStream> {
        let (ty, max) = (&self.field.ty, self.keys.max.as_ref()?);
        let min =
            self.keys.min.as_ref().map_or(quote!(<#ty>::default()), ToTokens::to_token_stream);
        Some(quote!(crate::kit::Range::<#ty>(#min, #max)))
    }

    fn stand_in(&self, verb: &str) -> Ident {
        format_ident!("declared_{verb}_{}", self.name)
    }

    pub fn declaration(&self) -> TokenStream {
        let (Field { attrs, vis, ty, ident, .. }, name, keys) =
            (&self.field, &self.name, &self.keys);
        let unit = keys.unit.as_ref().map(LitStr::value).unwrap_or_default();
        let unit_help = unit_in_words(&unit).map(|words| format!(" Unit: {words}.")).into_iter();
        let hint = match (self.range(), &keys.hint) {
            _ if keys.layers => quote!(hint = LAYERS_2D_PHYSICS),
            (Some(range), _) => quote!(hint = RANGE, hint_string = #range.hint(#unit)),
            _ if keys.choice && self.is_writable() => {
                quote!(hint = ENUM, hint_string = crate::kit::choices::<#ty>())
            }
            (_, Some(hint)) => {
                let text = keys.hint_string.as_ref().map(LitStr::value).unwrap_or_default();
                quote!(hint = #hint, hint_string = #text)
            }
            _ => quote!(),
        };
        let (get, set) = (self.stand_in("get"), self.stand_in("set"));
        let set = if self.is_writable() { quote!(set = #set) } else { quote!(no_set) };
        let export = (self.is_writable() && !keys.runtime).then(|| quote!(#[export]));
        let (group, declared_type) = (keys.group.iter(), self.declared_type());
        quote! {
            #(#attrs)*
            #(#[doc = #unit_help])*
            #(#[export_group(name = #group)])*
            #export
            #[var(rename = #name, get = #get, #set, #hint)]
            #vis #ident: #declared_type
        }
    }

    pub fn accessors(&self, class: &Ident) -> TokenStream {
        let (field, name, keys) = (self.as_field(), &self.name, &self.keys);
        let place = keys.at.as_ref().map_or(quote!(#name), ToTokens::to_token_stream);
        let read = keys.get.as_ref().map_or(place.clone(), ToTokens::to_token_stream);
        let [get, set, reader, writer] =
            ["get", "set", "read", "write"].map(|verb| format_ident!("{verb}_{name}"));
        let read = match is_shared(&read) {
            true if matches!(keys.get, Some(Expr::MethodCall(_))) => {
                quote!(self.data.with(|data| #read))
            }
            true => quote!(self.data.with(|data| Clone::clone(&#read))),
            false => quote!(self.#read),
        };
        let getter = quote! {
            #[func(rename = #get)]
            fn #reader(&self) -> #field::Shown {
                #field::show(&#read)
            }
        };
        if !self.is_writable() {
            return getter;
        }
        let write = keys.set.as_ref().map_or(quote!(#place = value), |set| quote!(#set(value)));
        let write = match is_shared(&write) {
            true => quote!(this.data.with(|data| #write)),
            false => quote!(this.#write),
        };
        let check = if keys.gauge { quote!(clamp) } else { quote!(admit) };
        let admit = self.range().map(|range| quote!(.and_then(|value| #range.#check(value))));
        // -1 and `~4` are the usual ways to write all layers, and all but one.
        let admit = admit.or(keys.layers.then(|| quote!(.map(|value| i64::from(value as u32)))));
        let label = name.to_string();
        let assign = if keys.rewinds { quote!(assign_past) } else { quote!(assign) };
        quote! {
            #getter
            #[func(gd_self, rename = #set)]
            fn #writer(this: Gd<#class>, value: #field::Given) {
                let value = #field::accept(value) #admit;
                crate::kit::#assign(this, #label, value, |this, value| {
                    let old = #field::HOLDS_OBJECTS.then(|| this.#reader());
                    #write;
                    old
                });
            }
        }
    }

    /// godot's derive wants accessors that borrow `self`, but a setter that emits must not. It
    /// gets these, which never run, and `registered_names` points Godot at the real ones.
    pub fn stand_ins(&self, class: &Ident) -> TokenStream {
        let (get, set, ty) = (self.stand_in("get"), self.stand_in("set"), self.declared_type());
        let value = quote!(<#ty as ::godot::register::property::Var>::PubType);
        let setter = self.is_writable().then(|| quote!(fn #set(&mut self, _: #value) {}));
        quote! {
            impl #class {
                fn #get(&self) -> #value { unreachable!() }
                #setter
            }
        }
    }

    pub fn registered_names(&self) -> TokenStream {
        let verbs = ["get", "set"].into_iter().take(1 + usize::from(self.is_writable()));
        let constant = |verb| {
            let (stand_in, real) = (self.stand_in(verb), format!("{verb}_{}", self.name));
            quote!(const #stand_in: &'static str = #real;)
        };
        verbs.map(constant).collect()
    }
}

/// The Inspector's suffix, spelt out for the help. None for one that names no unit.
fn unit_in_words(suffix: &str) -> Option<&str> {
    Some(match suffix {
        "" | "x" | "chance" | "team" | "level" | "rank" | "seed" | "heat" | "beaten" | "1/s" => {
            return None;
        }
        "s" => "seconds",
        "min" => "game minutes",
        "h" => "game hours",
        "ticks" => "ticks of 1/60 second",
        "hp" => "health points",
        "hp/s" => "health points per second",
        "hp/px" => "health points per pixel",
        "sp" => "stamina points",
        "sp/tick" => "stamina points per 1/60 second",
        "xp" => "experience points",
        "px" => "pixels",
        "px/s" => "pixels per second",
        "px/s²" => "pixels per second squared",
        "°" => "degrees",
        "°/s" => "degrees per second",
        "%" => "percent",
        "%/s" => "percent per second",
        "points/s" => "points per second",
        "coins/hp" => "coins per health point",
        "lb" => "pounds",
        "blows" => "punches",
        word => word,
    })
}

fn is_shared(path: &TokenStream) -> bool {
    let start = path.clone().into_iter().take(2).map(|token| token.to_string());
    start.eq(["data", "."])
}
