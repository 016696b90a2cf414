//! The options that say what to search for, and how.

use anyhow::{Result, anyhow, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridtrail::formats::Level;
use gridtrail::{Algorithm, Heuristic, Method, Named, Point, Query, TieBreak};

use crate::output::remark;

/// Parses one of a list of choices, and lets `--help` list them.
pub fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|choice| PossibleValue::new(choice.id()).help(choice.label()));
    PossibleValuesParser::new(values)
        .map(|id| T::from_id(&id.to_lowercase()).expect("clap has checked it"))
}

fn point(text: &str) -> Result<Point, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &i32| n.unsigned_abs() < 1 << 29);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or("a cell is two whole numbers, such as 3,12")
}

#[derive(clap::Args)]
pub struct Ends {
    /// The start, if not the map's own
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    from: Option<Point>,
    /// The goal, if not the map's own
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    to: Option<Point>,
}

impl Ends {
    /// Puts the ends that were given in place of the level's own.
    pub fn place(&self, level: &mut Level) -> Result<()> {
        for (given, end) in [(self.from, &mut level.start), (self.to, &mut level.goal)] {
            if let Some(given) = given {
                let (width, height) = (level.grid.width() as i32, level.grid.height() as i32);
                let (first, last) =
                    (level.origin, level.origin + Point::new(width - 1, height - 1));
                ensure!(
                    level.grid.get(given - first).is_some(),
                    "{given} is outside the map, which runs from {first} to {last}"
                );
                *end = Some(given - first);
            }
        }
        Ok(())
    }

    pub fn query(&self, level: &mut Level) -> Result<Query> {
        self.place(level)?;
        let missing = |end: &str, flag: &str| anyhow!("the map marks no {end}: give --{flag} X,Y");
        let start = level.start.ok_or_else(|| missing("start", "from"))?;
        Ok(Query::new(start, level.goal.ok_or_else(|| missing("goal", "to"))?))
    }
}

#[derive(clap::Args)]
pub struct Settings {
    /// The estimate [default: the one that fits the diagonal rule]
    #[arg(long, value_name = "NAME", value_parser = choice::<Heuristic>(), ignore_case = true)]
    heuristic: Option<Heuristic>,
    /// What the estimate is multiplied by; above 1 is faster and may miss the best [default: 1]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
    /// Which of several equally good cells is taken first
    #[arg(long, value_name = "NAME", value_parser = choice::<TieBreak>(), ignore_case = true)]
    tie_break: Option<TieBreak>,
    /// Pull the path taut, into lines at any angle
    #[arg(long)]
    smooth: bool,
}

impl Settings {
    pub fn apply(&self, method: Method) -> Result<Method> {
        let method = Method {
            algorithm: method.algorithm,
            heuristic: self.heuristic.or(method.heuristic),
            weight: self.weight.unwrap_or(method.weight),
            tie_break: self.tie_break.or(method.tie_break),
            smooth: self.smooth || method.smooth,
        };
        Ok(method.checked()?)
    }
}

#[derive(clap::Args)]
pub struct Search {
    /// How to search
    #[arg(long, short, value_name = "NAME", default_value = "astar")]
    #[arg(value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Algorithm,
    #[command(flatten)]
    settings: Settings,
}

impl Search {
    pub fn method(&self) -> Result<Method> {
        let Self { algorithm, settings } = self;
        for (flag, ignored) in [
            ("heuristic", settings.heuristic.is_some() && !algorithm.takes_estimate()),
            ("tie-break", settings.tie_break.is_some() && !algorithm.takes_estimate()),
            ("weight", settings.weight.is_some() && !algorithm.takes_weight()),
        ] {
            if ignored {
                remark("note", format_args!("{} has no use for --{flag}", algorithm.id()));
            }
        }
        settings.apply((*algorithm).into())
    }
}
