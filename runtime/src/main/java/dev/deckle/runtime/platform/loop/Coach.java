package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Building;
import dev.deckle.runtime.sim.Entity;
import dev.deckle.runtime.sim.Intent;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Toolbelt;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.Voyage;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.flight.Projectile;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Keymap;
import dev.deckle.shared.menu.Lesson;
import dev.deckle.shared.menu.Prompts;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Watches what a person does with their hand, counts what they have practised, and prompts them for
 * the rest.
 */
final class Coach {
  /** A shorter grab has shown the player nothing. */
  private static final long SHORTEST_GRAB = Simulation.ticks(0.3);

  /**
   * In metres: how near a tracked hand is to the box round a tool that it can take, and how far
   * from the eyes once it is busy reaching.
   */
  private static final double NEAR_TOOL = 0.1;

  private static final double REACHING = 0.65;

  private final Run run;
  private final Devices controls;
  private final int hand;
  private int leaps;
  private boolean moved;
  private final Set<Lesson> practised = new HashSet<>();
  private final Set<Lesson> prepared = new HashSet<>();
  private final Set<Lesson> flown = new HashSet<>();
  private int placed;
  private @Nullable Entity chosen;
  private double degrees;
  private long heldTicks;
  private boolean triggerWasDown;
  private boolean askedForTool;

  /** A tool that works by touch has no trigger to count, so each spell in the hand is one use. */
  private @Nullable Entity touchingWith;

  private Hand.Adjustment adjustment = Hand.Adjustment.NONE;

  Coach(Run run, Devices controls, int hand) {
    this.run = run;
    this.controls = controls;
    this.hand = hand;
  }

  private boolean worksByTouch() {
    return controls.rig().isPresent()
        && run.game().world().presence().view() == Player.View.FIRST_PERSON;
  }

  /** After each tick. A use counts when it ends, so that no prompt goes while it is being read. */
  void watch() {
    World world = run.game().world();
    watchTool(world);
    watchRoaming();
    world.presence().seat().filter(any -> hand == 0).map(Voyage::of).ifPresent(this::watchFlight);
    if (hand == 0 && controls.pointing().isInUse()) {
      watchBuilding(world.building());
    }
    Touch touch = world.hands().using(hand).orElse(null);
    Hand.Adjustment now = input().adjustment();
    if (touch == null) {
      heldTicks = 0;
      practised.forEach(this::count);
      practised.clear();
    } else if (!touch.isLocked(world)) {
      if (++heldTicks >= SHORTEST_GRAB || !touch.manner().isGrip()) {
        practised.add(Lesson.of(touch.manner()));
      }
      if (now.stretch() != adjustment.stretch()) {
        practised.add(Lesson.DISTANCE);
      }
      if (!now.twist().equals(adjustment.twist())) {
        practised.add(Lesson.INSPECT);
      }
    }
    adjustment = now;
  }

  private void watchTool(World world) {
    if (triggerWasDown && !input().trigger()) {
      world.tools().inHand(hand).ifPresent(tool -> count(Lesson.of(tool.settings(Tool.class))));
    }
    Entity held =
        world
            .tools()
            .inHand(hand)
            .filter(tool -> worksByTouch() && !tool.source().has(Scissors.class))
            .orElse(null);
    if (touchingWith != null && touchingWith != held) {
      count(Lesson.of(touchingWith.settings(Tool.class)));
    }
    touchingWith = held;
    boolean asksForTool = hand == 0 && run.newest().actions().contains(InputFrame.NEXT_TOOL);
    if (asksForTool && !askedForTool && !world.tools().found().isEmpty()) {
      count(Lesson.NEXT_TOOL);
    }
    triggerWasDown = input().trigger();
    askedForTool = asksForTool;
  }

  /** Turning and choosing count once for each character that is placed after them. */
  private void watchBuilding(Building building) {
    InputFrame input = run.newest();
    int placedNow = building.placed().size();
    Entity chosenNow = building.chosen().orElse(null);
    if (placedNow > placed
        && (input.hand().trigger() || input.actions().contains(InputFrame.PLACE))) {
      count(Lesson.PLACE);
      prepared.forEach(this::count);
      prepared.clear();
    } else if (placedNow < placed
        && (input.hand().grip() || input.actions().contains(InputFrame.TAKE_BACK))) {
      count(Lesson.TAKE_BACK);
    } else if (placedNow == placed
        && chosen != null
        && chosenNow != chosen
        && building.isInParty(chosen)) {
      prepared.add(Lesson.CHOOSE);
    }
    if (input.cursor().shown() && input.cursor().degrees() != degrees) {
      degrees = input.cursor().degrees();
      prepared.add(Lesson.ROTATE);
    }
    placed = placedNow;
    chosen = chosenNow;
  }

  private ShownScreen building(Prompts prompts, World world) {
    Building building = world.building();
    return prompts.building(
        controls.pointing().isByMouse(),
        building.members().size() - building.placed().size(),
        Intent.takenAt(world, run.newest().cursor()).isPresent());
  }

  /** Each counts once for a flight, as that ends. */
  private void watchFlight(Voyage voyage) {
    if (voyage.phase == Voyage.Phase.FLYING) {
      flown.add(Lesson.LAUNCH);
      flown.add(voyage.boosting ? Lesson.BOOST : Lesson.STEER);
    } else {
      flown.forEach(this::count);
      flown.clear();
    }
  }

  private static ShownScreen riding(Prompts prompts, Entity seat) {
    Voyage voyage = Voyage.of(seat);
    Projectile settings = seat.settings(Projectile.class);
    return voyage.isLoaded()
        ? prompts.launching()
        : prompts.flying(
            voyage.isGuided(settings),
            voyage.phase == Voyage.Phase.FLYING && voyage.fuel > 0 && settings.thrust() > 0);
  }

  private void watchRoaming() {
    InputFrame input = run.newest();
    boolean moves =
        worksByTouch() ? input.move().length() > 0 : input.actions().contains(InputFrame.JUMP);
    if (hand == 0
        && controls.rig().isPresent()
        && (input.room().leaps() > leaps || (moved && !moves))) {
      count(Lesson.ROAMING);
    }
    leaps = input.room().leaps();
    moved = moves;
  }

  private void count(Lesson lesson) {
    run.choose((controls.rig().isPresent() ? lesson.worn() : lesson).practised(run.settings()));
  }

  private Hand input() {
    return hand == 0 ? run.newest().hand() : run.newest().otherHand();
  }

  Optional<ShownScreen> prompts(Keymap keymap) {
    Game game = run.game();
    World world = game.world();
    Touch touch = world.hands().touch(hand).filter(on -> on.entity().isInPlay()).orElse(null);
    Rig rig = controls.rig().orElse(null);
    int tools = world.tools().found().size();
    Entity seat = world.presence().seat().orElse(null);
    if (game.outcome().isPresent()
        || game.screens().menu().isPresent()
        || (touch == null
            && tools == 0
            && rig == null
            && seat == null
            && !Intent.hasParty(world))) {
      return Optional.empty();
    }
    ScreenValues values = game.screens().values(game.texts());
    Prompts prompts =
        rig == null
            ? new Prompts(game.project(), values, keymap, controls.device(), run.menus().machine())
            : new Prompts(game.project(), values, run.settings(), rig.map(), worksByTouch());
    if (seat != null) {
      return Optional.of(riding(prompts, seat))
          .filter(any -> hand == 0 && game.camera().isEmpty() && !any.widgets().isEmpty());
    }
    Tool tool = world.tools().inHand(hand).map(held -> held.settings(Tool.class)).orElse(null);
    Entity near = worksByTouch() && tool == null ? toolNearHand(world) : null;
    ShownScreen shown =
        touch != null
            ? handling(prompts, touch)
            : near != null
                ? prompts.reachingFor(near.settings(Tool.class))
                : prompts.wielding(tool, hand == 0 && tools > (tool == null ? 0 : 1));
    if (shown.widgets().isEmpty() && hand == 0 && Intent.canBuild(world)) {
      shown = building(prompts, world);
    }
    boolean idle =
        touch == null
            && near == null
            && run.newest().room().aiming() < 0
            && (!worksByTouch() || (tool == null && input().pose().position().length() < REACHING));
    if (shown.widgets().isEmpty() && hand == 0 && idle) {
      shown = prompts.roaming();
    }
    return Optional.of(shown).filter(any -> !any.widgets().isEmpty());
  }

  private @Nullable Entity toolNearHand(World world) {
    Vec3 palm = world.presence().eyes().plus(input().pose().position());
    return world.with(Tool.class).stream()
        .filter(
            tool ->
                world.tools().placeOf(tool) == Toolbelt.Place.LYING
                    && tool.bounds().distance(tool.pose().toLocal(palm)) < NEAR_TOOL)
        .findFirst()
        .orElse(null);
  }

  private ShownScreen handling(Prompts prompts, Touch touch) {
    World world = run.game().world();
    HandStyle style = run.game().project().handStyle(touch.manner());
    Control control =
        worksByTouch() || world.inHand().isPresent() || input().grip() ? Control.GRIP : Control.USE;
    return !touch.using()
        ? prompts.before(style, control)
        : touch.isLocked(world)
            ? prompts.locked(style)
            : prompts.during(style, control, world.presence().view() != Player.View.SIDE_ON);
  }
}
