package dev.deckle.runtime.platform.loop;

import dev.deckle.runtime.game.Game;
import dev.deckle.runtime.input.Hand;
import dev.deckle.runtime.input.InputFrame;
import dev.deckle.runtime.run.Run;
import dev.deckle.runtime.sim.Simulation;
import dev.deckle.runtime.sim.Touch;
import dev.deckle.runtime.sim.World;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.menu.Control;
import dev.deckle.shared.menu.Keymap;
import dev.deckle.shared.menu.Lesson;
import dev.deckle.shared.menu.Prompts;
import dev.deckle.shared.screen.shown.ShownScreen;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Watches what a person does with their hand, counts what they have practised, and prompts them for
 * the rest.
 */
final class Coach {
  /** A shorter grab has shown the player nothing. */
  private static final long SHORTEST_GRAB = Simulation.ticks(0.3);

  private final Run run;
  private final Set<Lesson> practised = new HashSet<>();
  private long heldTicks;
  private boolean triggerWasDown;
  private boolean askedForTool;
  private Hand.Adjustment adjustment = Hand.Adjustment.NONE;

  Coach(Run run) {
    this.run = run;
  }

  /** After each tick. A use counts when it ends, so that no prompt goes while it is being read. */
  void watch() {
    World world = run.game().world();
    watchTool(world);
    Touch touch = world.hands().using(0).orElse(null);
    Hand.Adjustment now = run.newest().hand().adjustment();
    if (touch == null) {
      heldTicks = 0;
      practised.forEach(lesson -> run.choose(lesson.practised(run.settings())));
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
    InputFrame input = run.newest();
    if (triggerWasDown && !input.hand().trigger()) {
      world
          .inHand()
          .ifPresent(
              tool -> run.choose(Lesson.of(tool.settings(Tool.class)).practised(run.settings())));
    }
    boolean asksForTool = input.actions().contains(InputFrame.NEXT_TOOL);
    if (asksForTool && !askedForTool && !world.tools().found().isEmpty()) {
      run.choose(Lesson.NEXT_TOOL.practised(run.settings()));
    }
    triggerWasDown = input.hand().trigger();
    askedForTool = asksForTool;
  }

  Optional<ShownScreen> prompts(Keymap keymap, Keymap.Device device) {
    Game game = run.game();
    World world = game.world();
    Touch touch = game.touch().orElse(null);
    int tools = world.tools().found().size();
    if (touch == null
        && (tools == 0 || game.outcome().isPresent() || game.screens().menu().isPresent())) {
      return Optional.empty();
    }
    Prompts prompts =
        new Prompts(
            game.project(),
            game.screens().values(game.texts()),
            keymap,
            device,
            run.menus().machine());
    Tool tool = world.inHand().map(held -> held.settings(Tool.class)).orElse(null);
    return Optional.of(
            touch == null
                ? prompts.wielding(tool, tools > (tool == null ? 0 : 1))
                : handling(prompts, touch))
        .filter(shown -> !shown.widgets().isEmpty());
  }

  private ShownScreen handling(Prompts prompts, Touch touch) {
    World world = run.game().world();
    HandStyle style = run.game().project().handStyle(touch.manner());
    Control control =
        world.inHand().isPresent() || run.newest().hand().grip() ? Control.GRIP : Control.USE;
    return !touch.using()
        ? prompts.before(style, control)
        : touch.isLocked(world)
            ? prompts.locked(style)
            : prompts.during(style, control, world.presence().view() != Player.View.SIDE_ON);
  }
}
