//! What matters of a Tiled map or tileset, from its JSON or its XML.

use std::str::FromStr;

use roxmltree::Node;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};

use crate::formats::ReadError;

/// A map, a tileset, a layer, a chunk, a tile or an object. They share most of their fields.
#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Element {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub orientation: String,
    pub infinite: bool,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub offsetx: f64,
    pub offsety: f64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub id: u32,
    pub gid: u32,
    pub firstgid: u32,
    pub source: String,
    pub template: String,
    pub encoding: String,
    pub compression: String,
    pub ellipse: bool,
    #[serde(alias = "polyline")]
    pub polygon: Option<Json>,
    #[serde(deserialize_with = "raw_text")]
    pub data: String,
    /// A list of names and values, or before Tiled 1.2 an object.
    properties: Json,
    pub tilesets: Vec<Element>,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Vec<Element>,
    /// Before Tiled 1.2, the tiles' properties by their ids.
    tileproperties: serde_json::Map<String, Json>,
    pub layers: Vec<Element>,
    pub chunks: Vec<Element>,
    pub objects: Vec<Element>,
    /// A tile's collision shapes.
    pub objectgroup: Option<Box<Element>>,
}

/// Tile data stays text until it is needed: numbers with commas between, or base64.
fn raw_text<'de, D: serde::Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    Ok(<&RawValue>::deserialize(json)?.get().trim_matches(['[', ']', '"']).replace("\\/", "/"))
}

/// Before Tiled 1.2 this is an object, with nothing in it that matters here.
fn tiles<'de, D: serde::Deserializer<'de>>(json: D) -> Result<Vec<Element>, D::Error> {
    // Going through a value keeps the parser's limit on nesting.
    match Json::deserialize(json)? {
        list @ Json::Array(_) => serde_json::from_value(list).map_err(serde::de::Error::custom),
        _ => Ok(Vec::new()),
    }
}

impl Element {
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        if !text.trim_start().starts_with('<') {
            return Ok(serde_json::from_str(text)?);
        }
        // The parser calls itself for each level of nesting.
        let mut depth = 0usize;
        for tag in text.split('<').skip(1).map(|rest| rest.split('>').next().unwrap_or_default()) {
            let opens = !tag.starts_with(['/', '?', '!']) && !tag.ends_with('/');
            depth = (depth + usize::from(opens)).saturating_sub(usize::from(tag.starts_with('/')));
            if depth > 100 {
                return Err(ReadError::new("its XML is nested too deeply"));
            }
        }
        let options = roxmltree::ParsingOptions {
            allow_dtd: !text.contains("<!ENTITY"),
            ..Default::default()
        };
        let document = roxmltree::Document::parse_with_options(text.trim_start(), options)
            .map_err(|error| {
                ReadError::new(format!("its XML is cut short or damaged ({error})"))
            })?;
        match document.root_element().tag_name().name() {
            "map" | "tileset" => Self::from_xml(document.root_element()),
            other => {
                Err(ReadError::new(format!("this XML is a <{other:.40}>, and not a Tiled <map>")))
            }
        }
    }

    fn from_xml(node: Node<'_, '_>) -> Result<Self, ReadError> {
        let text = |name: &str| node.attribute(name).unwrap_or_default().to_owned();
        let named = |parent: Node<'_, '_>, names: &[&str]| -> Result<Vec<Self>, ReadError> {
            parent
                .children()
                .filter(|child| names.contains(&child.tag_name().name()))
                .map(Self::from_xml)
                .collect()
        };
        let child = |name: &str| node.children().find(|child| child.has_tag_name(name));
        let data = child("data").unwrap_or(node);
        let properties = child("properties").into_iter().flat_map(|list| list.children()).filter_map(|property| {
            Some(json!({ "name": property.attribute("name")?, "value": property.attribute("value")? }))
        });
        let tag = node.tag_name().name();
        // With no encoding, each cell is an element.
        let gids = data.children().filter(|cell| cell.has_tag_name("tile") && tag != "tileset");
        let gids: Vec<&str> = gids.map(|cell| cell.attribute("gid").unwrap_or("0")).collect();
        Ok(Self {
            name: text("name"),
            kind: match tag {
                "layer" => "tilelayer".to_owned(),
                "tileset" | "group" | "objectgroup" => tag.to_owned(),
                _ => text("type"),
            },
            class: text("class"),
            orientation: text("orientation"),
            infinite: node.attribute("infinite") == Some("1"),
            x: number(node, "x")?,
            y: number(node, "y")?,
            width: number(node, "width")?,
            height: number(node, "height")?,
            rotation: number(node, "rotation")?,
            offsetx: number(node, "offsetx")?,
            offsety: number(node, "offsety")?,
            tilewidth: number(node, "tilewidth")?,
            tileheight: number(node, "tileheight")?,
            id: number(node, "id")?,
            gid: number(node, "gid")?,
            firstgid: number(node, "firstgid")?,
            source: text("source"),
            template: text("template"),
            encoding: data.attribute("encoding").unwrap_or_default().to_owned(),
            compression: data.attribute("compression").unwrap_or_default().to_owned(),
            ellipse: child("ellipse").is_some(),
            polygon: child("polygon").or(child("polyline")).map(|_| Json::Null),
            data: if gids.is_empty() {
                data.text().unwrap_or_default().to_owned()
            } else {
                gids.join(",")
            },
            properties: properties.collect(),
            tilesets: named(node, &["tileset"])?,
            tiles: if tag == "tileset" { named(node, &["tile"])? } else { Vec::new() },
            tileproperties: serde_json::Map::new(),
            layers: named(node, &["layer", "group", "objectgroup"])?,
            chunks: named(data, &["chunk"])?,
            objectgroup: child("objectgroup")
                .filter(|_| tag == "tile")
                .map(Self::from_xml)
                .transpose()?
                .map(Box::new),
            objects: named(node, &["object"])?,
        })
    }

    /// Each property's name, and its value as text.
    pub fn properties(&self) -> Vec<(&str, String)> {
        let text =
            |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
        match &self.properties {
            Json::Array(list) => list
                .iter()
                .filter_map(|one| Some((one["name"].as_str()?, text(&one["value"]))))
                .collect(),
            Json::Object(map) => {
                map.iter().map(|(name, value)| (name.as_str(), text(value))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A tileset's tiles that have anything to say.
    pub fn into_tiles(self) -> impl Iterator<Item = Self> {
        let old = self.tileproperties.into_iter().filter_map(|(id, properties)| {
            Some(Self { id: id.parse().ok()?, properties, ..Self::default() })
        });
        self.tiles.into_iter().chain(old)
    }
}

fn number<T: FromStr + Default>(node: Node<'_, '_>, name: &str) -> Result<T, ReadError> {
    node.attribute(name).map_or(Ok(T::default()), |text| {
        let line = || node.document().text_pos_at(node.range().start).row as usize;
        text.parse()
            .map_err(|_| ReadError::at(line(), format!("\"{text:.40}\" is not a valid {name}")))
    })
}
