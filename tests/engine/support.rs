use fivefold::rules::{
    Attendance, Category, Dice, DieSet, Face, Game, Level, Move, Player, RuleSet, Rules, Seat,
    Setup,
};
use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, IteratorRandom},
};

pub(crate) fn dice(text: &str) -> Dice {
    Dice::parse(text, text.matches(char::is_numeric).count()).unwrap()
}

pub(crate) fn all_rolls() -> impl Iterator<Item = Dice> {
    (0..7776_usize)
        .map(|number| Dice::new((0..5).map(|place| Face::ALL[number / 6_usize.pow(place) % 6])))
}

pub(crate) fn roll(rules: &Rules, kept: &[Face], random: &mut ChaCha8Rng) -> Dice {
    let rolled = (kept.len()..rules.dice_count()).map(|_| *Face::ALL.choose(random).unwrap());
    Dice::new(kept.iter().copied().chain(rolled))
}

pub(crate) fn rules(id: &str) -> &'static RuleSet {
    RuleSet::find(id).unwrap()
}

pub(crate) fn house(description: &serde_json::Value) -> RuleSet {
    RuleSet::from_bytes(description.to_string().as_bytes()).unwrap()
}

pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub(crate) fn new_game(rules: &RuleSet, players: usize, seed: u64) -> Game {
    let players = (1..=players).map(|number| Player::person(format!("P{number}"))).collect();
    Game::new(Setup::new(rules, players).unwrap(), seed)
}

/// Of two players, the second of whom has the head start.
pub(crate) fn duel(rules: &RuleSet, head_start: u16, seed: u64) -> Game {
    let mut players = ["Ada", "Mia"].map(Player::person);
    players[1].head_start = head_start;
    Game::new(Setup::new(rules, players.to_vec()).unwrap(), seed)
}

pub(crate) fn play(game: &mut Game, wanted: Move) {
    game.play(game.seat(), wanted).unwrap();
}

pub(crate) fn play_all(game: &mut Game, moves: impl IntoIterator<Item = Move>) {
    for wanted in moves {
        play(game, wanted);
    }
}

/// An open one often enough for a game to get on, whatever is taken back.
pub(crate) fn likely_box(game: &Game, random: &mut ChaCha8Rng) -> Category {
    let is_open = |category: &Category| game.sheet(game.seat()).written(*category).is_none();
    let open = game.rules().categories().filter(is_open).choose(random);
    let any = game.rules().categories().choose(random).unwrap();
    open.filter(|_| random.random_bool(0.5)).unwrap_or(any)
}

/// Any move by anybody, legal or not.
pub(crate) fn any_move(game: &Game, random: &mut ChaCha8Rng) -> (Seat, Move) {
    let seats: Vec<_> = game.setup().seats().collect();
    let seat = if random.random_bool(0.8) { game.seat() } else { *seats.choose(random).unwrap() };
    let wanted = match random.random_range(0..20) {
        0..4 => Move::Keep(
            game.rules()
                .all_dice()
                .places()
                .filter(|_| random.random_bool(0.6))
                .collect::<DieSet>(),
        ),
        4..10 => Move::Score(likely_box(game, random)),
        10 => Move::Undo,
        11 if random.random_bool(0.3) => Move::TakeBack,
        _ => Move::Roll,
    };
    (seat, wanted)
}

pub(crate) fn finish_at_random(game: &mut Game, random: &mut ChaCha8Rng) {
    while !game.is_over() {
        let (seat, wanted) = any_move(game, random);
        let _ = game.play(seat, wanted);
    }
}

pub(crate) fn seats<const COUNT: usize>(game: &Game) -> [Seat; COUNT] {
    game.setup().seats().collect::<Vec<_>>().try_into().unwrap()
}

/// Now and then somebody joins, leaves, comes back or hands over to a computer, if they may.
pub(crate) fn come_or_go(game: &mut Game, random: &mut ChaCha8Rng) {
    let seat = game.setup().seats().choose(random).unwrap();
    let attendance = match random.random_range(0..150) {
        0 => {
            game.join(Player::new("Late", random.random_bool(0.3).then_some(Level::Easy))).ok();
            return;
        }
        1 => Attendance::Left,
        2 => Attendance::StandIn(Level::Medium),
        3..6 => Attendance::Present,
        _ => return,
    };
    game.play(seat, Move::Attend(attendance)).ok();
}
