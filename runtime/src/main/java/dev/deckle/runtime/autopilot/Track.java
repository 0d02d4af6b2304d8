package dev.deckle.runtime.autopilot;

import static java.util.Objects.requireNonNull;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.game.Screens;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Sighting;
import dev.deckle.runtime.sim.SimEvent;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.collect.IsCollected;
import dev.deckle.shared.component.player.Jumps;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.zone.EntersZone;
import dev.deckle.shared.expression.Builtin;
import dev.deckle.shared.expression.Comparison;
import dev.deckle.shared.expression.Variable;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Ray;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.playthrough.CutAt;
import dev.deckle.shared.playthrough.ExpectLevel;
import dev.deckle.shared.playthrough.ExpectLoss;
import dev.deckle.shared.playthrough.ExpectNear;
import dev.deckle.shared.playthrough.ExpectPieces;
import dev.deckle.shared.playthrough.ExpectQuit;
import dev.deckle.shared.playthrough.ExpectWin;
import dev.deckle.shared.playthrough.GlueAt;
import dev.deckle.shared.playthrough.LookAt;
import dev.deckle.shared.playthrough.PressWidget;
import dev.deckle.shared.playthrough.SetSlider;
import dev.deckle.shared.playthrough.Step;
import dev.deckle.shared.playthrough.TakeTool;
import dev.deckle.shared.playthrough.ThrowTool;
import dev.deckle.shared.playthrough.WaitUntil;
import dev.deckle.shared.protocol.Watched;
import dev.deckle.shared.rule.Compare;
import dev.deckle.shared.rule.LevelEnds;
import dev.deckle.shared.rule.SetVariable;
import dev.deckle.shared.rule.Timer;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.schema.Expression;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Lists;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Thing;
import dev.deckle.shared.screen.shown.Shown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What happened in a play, tick by tick, as far as steps can tell of it. */
public final class Track {
  /**
   * In metres: a zone whose middle is further from where it was entered is not what the player made
   * for.
   */
  private static final double NEAR_GOAL = 1.5;

  private static final double FURTHEST_LOOK = 20;

  /**
   * A variable that changes more often is a clock or a gauge, and would never come out the same.
   */
  private static final int MOST_CHANGES = 200;

  private static final Pattern CLOCK_OR_CHANCE =
      Pattern.compile(
          Stream.of(Builtin.TIME, Builtin.RANDOM, Builtin.DICE)
              .map(Builtin::word)
              .collect(Collectors.joining("|", "(?i)\\b(", ")\\b")));

  /**
   * A player who has crossed a line is followed this much further, so that steps do not stop on the
   * line.
   */
  static final int OVERRUN_TICKS = 8;

  /**
   * One tick.
   *
   * @param from the player's feet before it
   * @param to their feet after it, or where they were heading if it took them away
   * @param time since the level started, before it
   * @param tookAway whether it ended the attempt, or moved the player
   * @param reached whether the player came to a zone or a collectible
   * @param goal that object, where a step could walk to it
   * @param standing expects the player where they are after it
   * @param deeds what the player did in it where they stood: a cut, a use of a widget or a hand, or
   *     a look before a press
   * @param outcomes what must be expected after it
   */
  record Moment(
      Vec3 from,
      Vec3 to,
      double time,
      InputFrame input,
      boolean jumped,
      boolean crouching,
      boolean grounded,
      boolean tookAway,
      boolean reached,
      @Nullable Ref<Thing> goal,
      List<Step> deeds,
      List<Step> outcomes,
      Step standing) {
    boolean isMoving() {
      return input.move().length() > 0;
    }
  }

  private final Game game;
  private final List<Moment> moments = new ArrayList<>();
  private final Map<Id, Integer> changes = new HashMap<>();
  private final Map<Id, String> values = new HashMap<>();
  private Surprises surprises;
  private World world;
  private HandTrack hand;
  private BrushTrack brush;
  private FlightTrack flight;
  private boolean armed;
  private int attemptStart;
  private int ticksSinceWin;
  private Set<String> held = Set.of();

  /** The game must not have been stepped yet. */
  public Track(Game game) {
    this.game = game;
    surprises = new Surprises(game);
    world = game.world();
    hand = new HandTrack(world, game.level());
    brush = new BrushTrack(world);
    flight = new FlightTrack(world);
    readVariables();
  }

  /** Steps the game, and notes what comes of it. */
  public void step(InputFrame given) {
    if (game.world() != world) {
      // The player has started the level again from the menu, which takes back what they did in it.
      moments.subList(attemptStart, moments.size()).clear();
      surprises = new Surprises(game);
      beginAttempt();
    }
    Vec3 from = world.player().pose().position();
    double time = game.time();
    boolean wasGrounded = world.presence().bearing().grounded() || time == 0;
    boolean wasLost = is(LevelEnds.Outcome.LOST);
    Level level = game.level();
    int wins = game.wins();
    Screens screens = game.screens();
    // In a menu or in flight, the keys that walk and jump do neither.
    InputFrame input =
        screens.menu().isPresent() || world.presence().seat().isPresent()
            ? given.still(
                given.actions().stream().filter(InputFrame::isNamed).collect(Collectors.toSet()))
            : given;
    List<SimEvent> events = game.step(given);
    /* The built-in party bar only chooses, which the step that places does by itself. */
    Optional<Step> click =
        screens
            .used()
            .filter(used -> game.project().locate(used.use().widget().widget().id()).isPresent())
            .map(used -> clicking(used, level));
    Optional<Surprises.Surprise> surprise = surprises.next();

    List<Step> outcomes = new ArrayList<>();
    if (game.wins() > wins) {
      outcomes.add(new ExpectWin());
    }
    if (surprise.filter(each -> each.kind() == Surprises.Kind.LOSS).isPresent()) {
      outcomes.add(new ExpectLoss());
    }
    if (!game.level().id().equals(level.id())) {
      outcomes.add(new ExpectLevel(Ref.to(game.level())));
    }
    if (game.hasQuit()) {
      outcomes.add(new ExpectQuit());
    }
    if (surprise.isPresent() && outcomes.isEmpty() && !wasLost && game.screens().menu().isEmpty()) {
      outcomes.add(standing());
    }

    if (!wasLost || !outcomes.isEmpty() || click.isPresent()) {
      Entity reached = reached(events);
      // The hand goes on correcting this very list.
      List<Step> handled = hand.deeds(input, !outcomes.isEmpty());
      handled.addAll(brush.deeds(events));
      handled.addAll(flight.deeds(!outcomes.isEmpty()));
      handled.addAll(toolChanges(input, level));
      handled.addAll(BuildingTrack.deeds(world.building(), input, events, level));
      Vec3 to =
          surprise.isEmpty()
              ? world.player().pose().position()
              : from.plus(input.heading().turn(input.move().horizontal()).times(wasLost ? 0 : 0.4));
      boolean jumped =
          wasGrounded
              && Lists.ofType(events, SimEvent.Happened.class).stream()
                  .anyMatch(event -> event.kind() == Jumps.class);
      boolean isGoal =
          reached != null
              && level.object(reached.id()).isPresent()
              && reached.middle().minus(to).horizontal().length() < NEAR_GOAL;
      moments.add(
          new Moment(
              from,
              to,
              time,
              input,
              jumped,
              input.actions().contains(InputFrame.CROUCH)
                  && game.world().player().settings(Player.class).crouches(),
              world.presence().bearing().grounded(),
              surprise.isPresent(),
              reached != null,
              isGoal ? new Ref<>(requireNonNull(reached).id()) : null,
              click
                  .map(List::of)
                  .orElseGet(() -> handled.isEmpty() ? deeds(input, events, level) : handled),
              outcomes,
              standing()));
    }
    held = input.actions();
    if (game.world() != world) {
      beginAttempt();
    }
    ticksSinceWin += is(LevelEnds.Outcome.WON) ? 1 : 0;
    if (ticksSinceWin <= OVERRUN_TICKS) {
      readVariables();
    }
  }

  /** Without the wandering about after a last win. */
  List<Moment> moments() {
    return List.copyOf(
        moments.subList(
            0, moments.size() - (game.hasQuit() ? 0 : Math.max(0, ticksSinceWin - OVERRUN_TICKS))));
  }

  /** Finishes with what the hand still holds, unless the game is won. */
  List<Step> lastDeeds() {
    return ticksSinceWin > 0 ? List.of() : hand.unfinished();
  }

  /** What the variables that the play changed came to. */
  List<Step> finalValues() {
    return game.project().settings().variables().stream()
        .filter(
            variable ->
                changes.getOrDefault(variable.id(), 0) > 0
                    && changes.getOrDefault(variable.id(), 0) <= MOST_CHANGES
                    && !goesByClockOrChance(variable))
        .flatMap(
            variable ->
                written(variable, values.getOrDefault(variable.id(), "")).stream()
                    .<Step>map(
                        value ->
                            new WaitUntil(
                                Expectations.PATIENCE,
                                new Compare(Expression.of(variable), Comparison.EQUAL, value))))
        .toList();
  }

  private boolean goesByClockOrChance(Variable variable) {
    return game.project().all(Arrangement.class).stream()
        .flatMap(arrangement -> arrangement.rules().stream())
        .anyMatch(
            rule ->
                Lists.ofType(rule.actions(), SetVariable.class).stream()
                    .filter(set -> Ref.to(variable).equals(set.variable()))
                    .anyMatch(
                        set ->
                            CLOCK_OR_CHANCE.matcher(set.value().text()).find()
                                || (rule.when() instanceof Timer timer
                                    && timer.repeat() == Timer.Repeat.REPEATEDLY)));
  }

  private static Optional<Expression> written(Variable variable, String words) {
    return switch (variable.holds()) {
      case NUMBER ->
          Optional.of(words).filter(number -> number.matches("-?\\d+")).map(Expression::new);
      case YES_OR_NO -> Optional.of(new Expression(words));
      case CHOICE ->
          variable.options().stream()
              .filter(option -> option.name().equals(words))
              .findFirst()
              .map(Expression::of);
      case STRING, OBJECT -> Optional.empty();
    };
  }

  private void beginAttempt() {
    world = game.world();
    hand = new HandTrack(world, game.level());
    brush = new BrushTrack(world);
    flight = new FlightTrack(world);
    attemptStart = moments.size();
    ticksSinceWin = 0;
    game.project().settings().variables().stream()
        .filter(variable -> variable.scope() == Variable.Scope.LEVEL)
        .forEach(
            variable -> {
              changes.remove(variable.id());
              values.remove(variable.id());
            });
    readVariables();
  }

  private void readVariables() {
    for (Watched variable : game.watched()) {
      if (variable.owner().isEmpty()) {
        Id id = new Id(variable.variableId());
        String before = values.put(id, variable.value());
        if (before != null && !before.equals(variable.value())) {
          changes.merge(id, 1, Integer::sum);
        }
      }
    }
  }

  private boolean is(LevelEnds.Outcome outcome) {
    return game.outcome().equals(Optional.of(outcome));
  }

  private Step standing() {
    Entity player = game.world().player();
    return new ExpectNear(new Ref<>(player.id()), player.middle().rounded(2), 0.5);
  }

  private @Nullable Entity reached(List<SimEvent> events) {
    return Lists.ofType(events, SimEvent.Happened.class).stream()
        .filter(
            event ->
                event.other() == world.player()
                    && (event.kind() == EntersZone.class || event.kind() == IsCollected.class))
        .map(SimEvent.Happened::subject)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** A tool that is picked up by walking to it needs no step. */
  private List<Step> toolChanges(InputFrame input, Level level) {
    Predicate<String> pressed =
        action -> input.actions().contains(action) && !held.contains(action);
    boolean hadTool = armed;
    armed = world.inHand().isPresent();
    if (pressed.test(InputFrame.THROW_TOOL) && hadTool) {
      return List.of(
          new LookAt(pointOn(null, input.hand().aim().movedBy(world.presence().sights()).ahead())),
          new ThrowTool());
    }
    Entity tool = world.tools().asked().or(world::inHand).orElse(null);
    return pressed.test(InputFrame.NEXT_TOOL)
            && !world.tools().found().isEmpty()
            && (tool == null || level.object(tool.id()).isPresent())
        ? List.of(new TakeTool(tool == null ? null : new Ref<>(tool.id())))
        : List.of();
  }

  private List<Step> deeds(InputFrame input, List<SimEvent> events, Level level) {
    List<Step> glued =
        Lists.ofType(events, SimEvent.Dabbed.class).stream()
            .map(SimEvent.Dabbed::dab)
            .<Step>map(dab -> new GlueAt(dab.on().pose().toWorld(dab.point()).rounded(3)))
            .toList();
    if (!glued.isEmpty()) {
      return glued;
    }
    List<SimEvent.Snipped> cuts = Lists.ofType(events, SimEvent.Snipped.class);
    boolean presses =
        input.actions().stream()
            .anyMatch(action -> !held.contains(action) && InputFrame.isNamed(action));
    if (cuts.isEmpty() && !presses) {
      return List.of();
    }
    Ray aim = input.hand().aim().movedBy(world.presence().sights()).ahead();
    if (cuts.isEmpty()) {
      return List.of(
          new LookAt(pointOn(Sighting.pick(world, aim, FURTHEST_LOOK).orElse(null), aim)));
    }
    Entity whole = cuts.get(0).entity().whole();
    double roll =
        world.presence().view() == Player.View.SIDE_ON
            ? 0
            : -input.head().rotation().inverse().times(input.hand().aim().rotation()).degrees().z();
    CutAt cut = new CutAt(cuts.get(0).point().rounded(2), Numbers.round(roll, 0));
    List<Entity> pieces = world.piecesOf(whole.id());
    int loose = (int) pieces.stream().filter(Entity::isLoose).count();
    return level.object(whole.id()).isEmpty() || !world.cuts().pending().isEmpty()
        ? List.of(cut)
        : List.of(cut, new ExpectPieces(new Ref<>(whole.id()), pieces.size() - loose, loose));
  }

  private static Step clicking(Screens.Used used, Level level) {
    Shown shown = used.use().widget();
    Entity carrier = used.carrier();
    Ref<Thing> object =
        carrier == null || level.object(carrier.id()).isEmpty() ? null : new Ref<>(carrier.id());
    int item = Math.max(1, shown.item().number());
    return used.use().value() instanceof Double value
        ? new SetSlider(Ref.to(shown.widget()), item, object, value)
        : new PressWidget(Ref.to(shown.widget()), item, object);
  }

  private static Vec3 pointOn(@Nullable Entity target, Ray aim) {
    double distance =
        target == null
            ? FURTHEST_LOOK
            : target.shape().orElseThrow().mesh().distanceAlong(target.pose().toLocal(aim));
    return aim.origin().plus(aim.direction().times(Math.min(distance, FURTHEST_LOOK))).rounded(2);
  }
}
