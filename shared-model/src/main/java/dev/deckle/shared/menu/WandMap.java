package dev.deckle.shared.menu;

import dev.deckle.shared.component.link.Linker;
import dev.deckle.shared.component.paint.Brush;
import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Deals a game's controls out over two VR controllers. Each has a pad or a stick with five zones,
 * so what does not fit goes on further pages, which the other hand's menu button opens.
 */
public final class WandMap {
  public static final Control TELEPORT = new Control("teleport", null, null);
  public static final Control SNAP_LEFT = new Control("snap-left", null, null);
  public static final Control SNAP_RIGHT = new Control("snap-right", null, null);
  public static final Control RECENTRE = new Control("recentre", null, null);
  public static final Control COLOUR = new Control("colour", null, null);
  public static final Control WIDTH = new Control("width", null, null);

  /** Where a pad is pressed, or a stick is pushed. */
  public enum Zone {
    UP,
    LEFT,
    RIGHT,
    DOWN,
    CENTRE
  }

  /**
   * One place for a control.
   *
   * @param page how many times the menu button is pressed first, the last of them held
   * @param hand 0 for the main one
   */
  public record Slot(int page, int hand, Zone zone) {}

  private final Map<Slot, Control> bound = new LinkedHashMap<>();
  private final boolean walksByStick;

  /** The project must be expanded. */
  public WandMap(Project project, Player.View view, PlayerSettings settings) {
    boolean firstPerson = view == Player.View.FIRST_PERSON;
    walksByStick = !firstPerson || settings.isOn(Setting.SMOOTH_MOVEMENT);
    Predicate<Class<? extends Component>> has =
        kind ->
            project.all(Arrangement.class).stream()
                .flatMap(level -> level.objects().stream())
                .anyMatch(object -> object.has(kind));
    if (firstPerson) {
      bound.put(new Slot(0, 0, Zone.UP), TELEPORT);
    }
    if (!walksByStick) {
      bound.put(new Slot(0, 1, Zone.UP), TELEPORT);
    }
    if (view != Player.View.SIDE_ON) {
      bound.put(new Slot(0, 0, Zone.LEFT), SNAP_LEFT);
      bound.put(new Slot(0, 0, Zone.RIGHT), SNAP_RIGHT);
    }
    bound.put(
        firstPerson ? new Slot(0, 1, Zone.CENTRE) : new Slot(0, 0, Zone.CENTRE), Control.JUMP);
    if (has.test(Tool.class)) {
      bound.put(new Slot(0, 0, Zone.DOWN), Control.NEXT_TOOL);
    }
    if (has.test(Linker.class) && view == Player.View.SIDE_ON) {
      bound.put(new Slot(0, 0, Zone.LEFT), Control.ROTATE_LEFT);
      bound.put(new Slot(0, 0, Zone.RIGHT), Control.ROTATE_RIGHT);
      List.of(Control.NEXT_CHARACTER, Control.PREVIOUS_CHARACTER).forEach(this::deal);
    }
    project.settings().inputs().forEach(input -> deal(Control.of(input)));
    if (has.test(Brush.class)) {
      List.of(COLOUR, WIDTH).forEach(this::deal);
    }
    List.of(Control.CROUCH, RECENTRE).forEach(this::deal);
    if (has.test(Tool.class) && !firstPerson) {
      List.of(Control.TURN_LEFT, Control.TURN_RIGHT, Control.THROW_TOOL).forEach(this::deal);
    }
  }

  /** Whether the other hand's stick moves the player, while no page is open. */
  public boolean walksByStick() {
    return walksByStick;
  }

  /** In the order in which they were dealt. */
  public Map<Slot, Control> all() {
    return Collections.unmodifiableMap(bound);
  }

  public Optional<Slot> slotOf(Control control) {
    return bound.keySet().stream().filter(slot -> control.equals(bound.get(slot))).findFirst();
  }

  /**
   * The other hand's thumb is on the menu button, so a further page has only the main hand's zones.
   */
  private void deal(Control control) {
    Stream.iterate(0, page -> page + 1)
        .flatMap(
            page ->
                IntStream.range(0, page == 0 ? 2 : 1)
                    .boxed()
                    .flatMap(
                        hand ->
                            Arrays.stream(Zone.values()).map(zone -> new Slot(page, hand, zone))))
        .filter(
            slot ->
                !bound.containsKey(slot)
                    && !(walksByStick && slot.hand == 1 && slot.zone != Zone.CENTRE))
        .findFirst()
        .ifPresent(slot -> bound.put(slot, control));
  }
}
