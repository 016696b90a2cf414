//! The options that say what to search for, and how.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridtrail::formats::Format;
use gridtrail::{Algorithm, Heuristic, Method, Named, Point, TieBreak};

use crate::input::Input;
use crate::output::remark;

/// Parses one of a list of choices, and lets `--help` list them.
pub fn choice<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|choice| PossibleValue::new(choice.id()).help(choice.label()));
    PossibleValuesParser::new(values)
        .map(|id| T::from_id(&id.to_lowercase()).expect("clap has checked it"))
}

pub fn point(text: &str) -> Result<Point, &'static str> {
    let number = |text: &str| text.trim().parse().ok().filter(|n: &i32| n.unsigned_abs() < 1 << 29);
    let point = text.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, number(y)?)));
    point.ok_or("a cell is two whole numbers, such as 3,12")
}

#[derive(clap::Args)]
pub struct Ends {
    /// The start, if not the map's own
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    from: Option<Point>,
    /// The goal, if not the map's own; with several, the cheapest to reach (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    to: Vec<Point>,
    /// A stop on the way, in order (repeatable)
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    via: Vec<Point>,
    /// A unit of N × N cells, placed by its top left cell
    #[arg(long, value_name = "N")]
    unit: Option<usize>,
    /// If the goal is out of reach, go as close as possible
    #[arg(long)]
    closest: bool,
}

impl Ends {
    /// Puts the ends that were given in place of the map's own.
    pub fn place(&self, input: &mut Input) -> Result<()> {
        let scene = &mut input.scene;
        let (first, size) =
            (scene.origin, [scene.grid.width(), scene.grid.height()].map(|side| side as i32 - 1));
        let cell = |given: Point| {
            let last = first + size.into();
            ensure!(
                scene.grid.get(given - first).is_some(),
                "{given} is outside the map, which runs from {first} to {last}"
            );
            Ok(given - first)
        };
        scene.start = self.from.map_or(Ok(scene.start), cell)?;
        let cells = |given: &[Point]| given.iter().copied().map(cell).collect::<Result<Vec<_>>>();
        if let [goal, others @ ..] = cells(&self.to)?.as_slice() {
            (scene.goal, scene.units.other_goals) = (*goal, others.to_vec());
        }
        if !self.via.is_empty() {
            scene.units.stops = cells(&self.via)?;
        }
        scene.units.size = self.unit.unwrap_or(scene.units.size);
        scene.units.closest |= self.closest;
        scene.units.check().map_err(anyhow::Error::msg)?;
        input.marked =
            [input.marked[0] || self.from.is_some(), input.marked[1] || !self.to.is_empty()];
        Ok(())
    }

    /// The same, where both ends are needed.
    pub fn require(&self, input: &mut Input) -> Result<()> {
        self.place(input)?;
        ensure!(input.marked[0], "the map marks no start: give --from X,Y");
        ensure!(input.marked[1], "the map marks no goal: give --to X,Y");
        Ok(())
    }
}

#[derive(clap::Args)]
struct Settings {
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

#[derive(clap::Args)]
pub struct Searches {
    /// The algorithms, repeated or with commas between [default: a scene's own, or else all to compare and astar to render]
    #[arg(long = "algorithm", short, value_name = "NAME", value_delimiter = ',')]
    #[arg(value_parser = choice::<Algorithm>(), ignore_case = true)]
    pub algorithms: Vec<Algorithm>,
    #[command(flatten)]
    settings: Settings,
}

impl Searches {
    /// The algorithms that were chosen, or else a scene's own, or else the `usual` ones.
    pub fn methods(&self, input: &Input, usual: &[Algorithm]) -> Result<Vec<Method>> {
        let plain =
            |algorithms: &[Algorithm]| algorithms.iter().copied().map(Method::from).collect();
        let methods: Vec<Method> = match self.algorithms.as_slice() {
            [] if input.format == Format::Scene => input.scene.panes.clone(),
            [] => plain(usual),
            chosen => plain(chosen),
        };
        methods.into_iter().map(|method| self.settings.apply(method)).collect()
    }
}

impl Settings {
    fn apply(&self, method: Method) -> Result<Method> {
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
