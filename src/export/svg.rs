use std::collections::BTreeMap;
use std::fmt::Write;

use super::sheet::Sheet;
use crate::render::{FONTS, Mark, Pattern, Tiles};

fn escaped(text: &str) -> String {
    let text = text.replace(
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}'),
        " ",
    );
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(super) fn write(sheet: &Sheet, title: &str) -> String {
    let ([width, height], paper, title) = (sheet.size, sheet.paper, escaped(title));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONTS}" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<defs>
<pattern id="hatched" width="6" height="6" patternUnits="userSpaceOnUse"><path d="M0 6L6 0" stroke="#888" stroke-opacity=".5"/></pattern>
<pattern id="dotted" width="6" height="6" patternUnits="userSpaceOnUse"><path d="M0 0h1v1H0" fill="#888"/></pattern>
</defs>
<rect width="{width}" height="{height}" fill="{paper}"/>
"##
    );
    for ([x, y], picture) in &sheet.panes {
        _ = writeln!(svg, r#"<g transform="translate({x} {y})">"#);
        cells(&mut svg, &picture.tiles);
        picture.marks.iter().for_each(|mark| draw(&mut svg, mark));
        svg.push_str("</g>\n");
    }
    sheet.captions.iter().for_each(|mark| draw(&mut svg, mark));
    svg + "</svg>\n"
}

/// One path for each colour and each pattern.
fn cells(svg: &mut String, tiles: &Tiles) {
    let mut paths: BTreeMap<String, String> = BTreeMap::new();
    for ([x, y, width, height], tile) in tiles.runs() {
        let pattern = match tile.pattern {
            Pattern::Hatched if tiles.line > 0 => Some("url(#hatched)".to_owned()),
            Pattern::Dotted if tiles.line > 0 => Some("url(#dotted)".to_owned()),
            _ => None,
        };
        for fill in pattern.into_iter().chain([tile.colour.to_string()]) {
            _ = write!(paths.entry(fill).or_default(), "M{x} {y}h{width}v{height}h-{width}");
        }
    }
    for (fill, path) in paths {
        let crisp = if fill.starts_with('#') { r#" shape-rendering="crispEdges""# } else { "" };
        _ = writeln!(svg, r#"<path fill="{fill}"{crisp} d="{path}"/>"#);
    }
    let dots: Vec<String> = tiles.dots.iter().map(|[x, y]| format!("M{x} {y}h0")).collect();
    if !dots.is_empty() {
        let (width, colour) = (2 * tiles.dot.0 + 1, tiles.dot.1);
        _ = writeln!(
            svg,
            r#"<path stroke="{colour}" stroke-width="{width}" d="{}"/>"#,
            dots.concat()
        );
    }
    if tiles.line > 0 {
        let ([columns, rows], [width, height]) = (&tiles.edges, tiles.size);
        let lines = columns
            .iter()
            .map(|x| format!("M{x}.5 0V{height}"))
            .chain(rows.iter().map(|y| format!("M0 {y}.5H{width}")));
        _ = writeln!(
            svg,
            r#"<path stroke="{}" stroke-opacity=".06" d="{}"/>"#,
            tiles.ink,
            lines.collect::<String>()
        );
    }
}

fn draw(svg: &mut String, mark: &Mark) {
    match mark {
        Mark::Lines { lines, width, dash, colour } if !lines.is_empty() => {
            let dash = dash.map_or("none".to_owned(), |[dash, gap]| format!("{dash:.1} {gap:.1}"));
            _ = write!(
                svg,
                r#"<path fill="none" stroke="{colour}" stroke-width="{width:.1}" stroke-dasharray="{dash}" d=""#
            );
            for (at, [x, y]) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                _ = write!(svg, "{}{x:.1} {y:.1}", if at == 0 { 'M' } else { 'L' });
            }
            svg.push_str("\"/>\n");
        }
        Mark::Rings { centres, side, width, colour } if !centres.is_empty() => {
            _ = write!(svg, r#"<g fill="none" stroke="{colour}" stroke-width="{width:.1}">"#);
            for [x, y] in centres.iter().map(|centre| centre.map(|at| at - side / 2.0)) {
                let radius = Mark::rounding(*side);
                _ = write!(
                    svg,
                    r#"<rect x="{x:.1}" y="{y:.1}" width="{side:.1}" height="{side:.1}" rx="{radius:.1}"/>"#
                );
            }
            svg.push_str("</g>\n");
        }
        Mark::Disc { centre: [x, y], radius, colour } => {
            _ = writeln!(
                svg,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#
            );
        }
        Mark::Labels { labels, size, bold, colour } if !labels.is_empty() => {
            let weight = if *bold { 650 } else { 450 };
            _ = write!(svg, r#"<g fill="{colour}" font-size="{size:.1}" font-weight="{weight}">"#);
            for ([x, y], text) in labels {
                _ = write!(
                    svg,
                    r#"<text x="{x:.1}" y="{:.1}">{}</text>"#,
                    y + Mark::BASELINE * size,
                    escaped(text)
                );
            }
            svg.push_str("</g>\n");
        }
        _ => {}
    }
}
