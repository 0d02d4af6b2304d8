package dev.deckle.shared.menu;

import dev.deckle.shared.component.cut.Scissors;
import dev.deckle.shared.component.hand.HandStyle;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.tool.Tool;
import dev.deckle.shared.project.GameMenus;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Align;
import dev.deckle.shared.screen.Framing;
import dev.deckle.shared.screen.Legend;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Pin;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Stacking;
import dev.deckle.shared.screen.TextWidget;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.screen.WidgetKind;
import dev.deckle.shared.screen.shown.ScreenValues;
import dev.deckle.shared.screen.shown.Shown;
import dev.deckle.shared.screen.shown.ShownScreen;
import dev.deckle.shared.strings.StringKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which of the player's own keys work what they aim at or hold, until they have learned that.
 */
public final class Prompts {
  /** What a player never tries is offered for this many times as long as it would take to learn. */
  private static final int PATIENCE = 4;

  private static final double LETTERS = 18;
  private static final double UNDER_RETICLE = 70;
  private static final double ABOVE_EDGE = 22;

  /** The size of the screen that stands over a tracked hand. */
  public static final int AT_HAND_WIDTH = 520;

  public static final int AT_HAND_HEIGHT = 200;

  /** Some words, beside the name of a key or of none. */
  private record Line(String cap, String words) {}

  private final GameMenus colours;
  private final ScreenValues values;
  private final PlayerSettings settings;
  private final Phrases phrases;
  private final Caps caps;
  private final int toolLessons;

  /**
   * Whether they stand over a tracked hand, and whether that works by touch and not through a
   * figure.
   */
  private final boolean atHand;

  private final boolean byTouch;

  public Prompts(
      Project project, ScreenValues values, Keymap keymap, Keymap.Device device, Machine machine) {
    this(
        project,
        values,
        keymap.settings(),
        phrases -> new KeyCaps(keymap, device, machine, phrases),
        false);
  }

  /** For a player in a headset. */
  public Prompts(
      Project project, ScreenValues values, PlayerSettings settings, WandMap map, boolean byTouch) {
    this(project, values, settings, phrases -> new WandCaps(map, settings, phrases), byTouch);
  }

  private Prompts(
      Project project,
      ScreenValues values,
      PlayerSettings settings,
      Function<Phrases, Caps> naming,
      boolean byTouch) {
    this.values = values;
    this.settings = settings;
    this.byTouch = byTouch;
    colours = project.settings().menus();
    toolLessons = project.handStyle(Interactive.Manner.HOLD).lessons();
    phrases = new Phrases(project.texts(values.languageTag()));
    caps = naming.apply(phrases);
    atHand = caps instanceof WandCaps;
  }

  /** As a new player at a keyboard has them. */
  public static Prompts usual(Project project, ScreenValues values) {
    return new Prompts(
        project,
        values,
        new Keymap(PlayerSettings.NONE, List.of()),
        Keymap.Device.KEYS,
        Machine.PLAIN);
  }

  /** {@code control} is the one that would take it. */
  public ShownScreen before(HandStyle style, Control control) {
    List<Line> lines =
        isNew(style, Lesson.of(style.manner()))
            ? List.of(
                new Line(
                    byTouch && style.manner() == Interactive.Manner.PRESS ? "" : caps.of(control),
                    words(style.promptBefore(), "before", style)))
            : List.of();
    return shown(lines, Pin.CENTRE, UNDER_RETICLE);
  }

  /** They keep to the edge, clear of what is held. In a side-on level that cannot be turned. */
  public ShownScreen during(HandStyle style, Control control, boolean canInspect) {
    List<Line> lines = new ArrayList<>();
    Interactive.Manner manner = style.manner();
    if (manner != Interactive.Manner.PRESS && isNew(style, Lesson.of(manner))) {
      lines.add(
          new Line(
              manner.isGuided() ? caps.look() : caps.of(control),
              atHand
                      && manner == Interactive.Manner.HOLD
                      && settings.isOn(Setting.TOGGLE_GRIP)
                      && style.promptDuring() == null
                  ? phrases.get("during", Interactive.Manner.READ)
                  : words(style.promptDuring(), "during", style)));
    }
    if (manner == Interactive.Manner.HOLD && isNew(style, Lesson.DISTANCE)) {
      offer(lines, caps.distance(), phrases.get("prompt.distance"));
    }
    if (manner == Interactive.Manner.HOLD && canInspect && isNew(style, Lesson.INSPECT)) {
      offer(lines, caps.of(Control.INSPECT), phrases.get("prompt.inspect"));
    }
    return manner == Interactive.Manner.HOLD
        ? shown(lines, Pin.LEFT, 0)
        : shown(lines, Pin.BOTTOM, -ABOVE_EDGE);
  }

  /** {@code tool} is null for a bare hand. */
  public ShownScreen wielding(@Nullable Tool tool, boolean canChangeTools) {
    List<Line> lines = new ArrayList<>();
    if (tool != null && isNew(Lesson.of(tool))) {
      String key = "tool." + Words.key(tool.getClass());
      boolean touching = byTouch && !(tool instanceof Scissors);
      String cap = touching ? phrases.get("wand.touch") : caps.of(Control.USE);
      phrases
          .find(touching ? key + ".touch" : key)
          .or(() -> phrases.find(key))
          .ifPresent(words -> lines.add(new Line(cap, words)));
      phrases.find(key + ".wheel").ifPresent(words -> offer(lines, caps.wheel(tool), words));
      phrases.find(key + ".mode").ifPresent(words -> offer(lines, caps.mode(), words));
    }
    if (canChangeTools && isNew(Lesson.NEXT_TOOL)) {
      lines.add(new Line(caps.of(Control.NEXT_TOOL), phrases.get("control.next-tool")));
      if (tool != null && !(caps instanceof WandCaps)) {
        lines.add(new Line(caps.of(Control.THROW_TOOL), phrases.get("control.throw-tool")));
      }
    }
    // At the side, clear of captions and of the tool.
    return shown(lines, Pin.LEFT, 0);
  }

  /**
   * For a player with a party. {@code spare} is how many are not placed, and {@code onPlaced}
   * whether the cursor is on one that is.
   */
  public ShownScreen building(boolean byMouse, int spare, boolean onPlaced) {
    List<Line> lines = new ArrayList<>();
    boolean keys = caps.hasKeys() && !byMouse;
    boolean wheel = caps.hasKeys() && byMouse;
    boolean patient =
        settings.isOn(Setting.PROMPTS) || times(Lesson.PLACE) < PATIENCE * toolLessons;
    if (onPlaced && isNew(Lesson.TAKE_BACK)) {
      offer(
          lines,
          caps.of(keys ? Control.TAKE_BACK : Control.GRIP),
          phrases.get("control.take-back"));
    }
    if (!onPlaced && spare > 0 && isNew(Lesson.PLACE)) {
      offer(
          lines,
          keys
              ? caps.look()
                  + " / "
                  + capsOf(
                      " ", Control.AIM_UP, Control.AIM_LEFT, Control.AIM_DOWN, Control.AIM_RIGHT)
              : wheel ? "" : caps.look(),
          phrases.get("prompt.aim"));
      offer(lines, caps.of(keys ? Control.PLACE : Control.USE), phrases.get("control.place"));
    }
    if (!onPlaced && spare > 0 && patient && isNew(Lesson.ROTATE)) {
      String turn =
          wheel ? caps.distance() : capsOf(" / ", Control.ROTATE_LEFT, Control.ROTATE_RIGHT);
      offer(lines, turn, phrases.get("prompt.rotate"));
      offer(
          lines,
          atHand ? "" : caps.of(Control.FINE) + " + " + turn,
          phrases.get("prompt.rotate-finely"));
    }
    if (!onPlaced && spare > 1 && patient && isNew(Lesson.CHOOSE)) {
      offer(
          lines,
          atHand
              ? caps.of(Control.NEXT_CHARACTER)
              : capsOf(" / ", Control.PREVIOUS_CHARACTER, Control.NEXT_CHARACTER),
          phrases.get("prompt.choose"));
    }
    return shown(lines, Pin.LEFT, 0);
  }

  /** For the rider of a projectile that has not been launched. */
  public ShownScreen launching() {
    List<Line> lines = new ArrayList<>();
    if (isNew(Lesson.LAUNCH)) {
      lines.add(new Line(pointer(), phrases.get("prompt.aim")));
      offer(lines, caps.of(Control.USE), phrases.get("prompt.launch"));
    }
    return shown(lines, Pin.LEFT, 0);
  }

  /** For the rider of a projectile in flight. */
  public ShownScreen flying(boolean canSteer, boolean canBoost) {
    List<Line> lines = new ArrayList<>();
    if (canSteer && isNew(Lesson.STEER)) {
      lines.add(new Line(pointer(), phrases.get("prompt.steer")));
    }
    if (canBoost && isNew(Lesson.BOOST)) {
      offer(lines, caps.of(Control.USE), phrases.get("prompt.boost"));
    }
    return shown(lines, Pin.LEFT, 0);
  }

  private String pointer() {
    return atHand ? phrases.get("wand.point") : caps.look();
  }

  private String capsOf(String between, Control... controls) {
    return Stream.of(controls).map(caps::of).collect(Collectors.joining(between));
  }

  /** For a tracked hand that has come near a tool, which it must take for itself. */
  public ShownScreen reachingFor(Tool tool) {
    return shown(
        isNew(Lesson.of(tool))
            ? List.of(
                new Line(caps.of(Control.GRIP), phrases.get("before", Interactive.Manner.HOLD)))
            : List.of(),
        Pin.CENTRE,
        UNDER_RETICLE);
  }

  /** How to get about in a headset, and to the menu that lists the rest. */
  public ShownScreen roaming() {
    List<Line> lines = new ArrayList<>();
    if (caps instanceof WandCaps wands && isNew(Lesson.ROAMING)) {
      offer(lines, wands.map().walksByStick() ? wands.thumb(1) : "", phrases.get("control.move"));
      for (Control control :
          byTouch
              ? List.of(WandMap.TELEPORT, WandMap.SNAP_LEFT, WandMap.SNAP_RIGHT)
              : List.of(Control.JUMP)) {
        offer(lines, caps.of(control), phrases.get("control." + control.name()));
      }
      offer(lines, wands.menu(0), phrases.get("command.pause"));
    }
    return shown(lines, Pin.BOTTOM, -ABOVE_EDGE);
  }

  /** Only where the device can do it. */
  private static void offer(List<Line> lines, String cap, String words) {
    if (!cap.isEmpty()) {
      lines.add(new Line(cap, words));
    }
  }

  private double times(Lesson lesson) {
    return (atHand ? lesson.worn() : lesson).times(settings);
  }

  /** A tool is taught for as long as holding is. */
  private boolean isNew(Lesson lesson) {
    return toolLessons > 0 && (settings.isOn(Setting.PROMPTS) || times(lesson) < toolLessons);
  }

  /** This is news and no lesson, so it never stops. */
  public ShownScreen locked(HandStyle style) {
    return shown(
        style.lessons() > 0 ? List.of(new Line("", phrases.get("prompt.locked"))) : List.of(),
        Pin.CENTRE,
        UNDER_RETICLE);
  }

  private boolean isNew(HandStyle style, Lesson lesson) {
    return style.lessons() > 0
        && (settings.isOn(Setting.PROMPTS)
            || (times(lesson) < style.lessons()
                && times(Lesson.of(style.manner())) < PATIENCE * style.lessons()));
  }

  private String words(@Nullable Ref<StringKey> own, String moment, HandStyle style) {
    return own == null ? phrases.get(moment, style.manner()) : values.said(own);
  }

  private ShownScreen shown(List<Line> lines, Pin pin, double below) {
    Widget plate =
        widget(
                "prompts",
                new PanelWidget(),
                (atHand
                        ? new Framing().at(Pin.BOTTOM, 0, 0)
                        : new Framing().at(pin, pin == Pin.LEFT ? ABOVE_EDGE : 0, below))
                    .padded(10, 7))
            .with(
                "stacking",
                new Stacking(Stacking.Way.COLUMN, 6, Align.START, Align.CENTRE, 0, false))
            .with("background", colours.backdrop())
            .with("solidity", 70.0)
            .with("corners", 10.0);
    List<Shown> rows =
        IntStream.range(0, lines.size()).mapToObj(i -> row(i, lines.get(i))).toList();
    Screen screen = new Screen(plate.id(), "Prompts", Screen.Use.HUD, List.of());
    return new ShownScreen(
        atHand
            ? Descriptor.with(
                Descriptor.with(screen, "width", (double) AT_HAND_WIDTH),
                "height",
                (double) AT_HAND_HEIGHT)
            : screen,
        rows.isEmpty() ? List.of() : List.of(Shown.plain(plate, "", rows)),
        "",
        false);
  }

  private Shown row(int number, Line line) {
    Widget cap =
        widget(
                "cap" + number,
                new TextWidget(new Legend().with("size", LETTERS - 3)),
                new Framing().padded(8, 3))
            .with("colour", colours.backdrop())
            .with("background", colours.letters())
            .with("solidity", 100.0)
            .with("corners", 6.0);
    Shown words =
        Shown.plain(
            widget(
                "words" + number,
                new TextWidget(new Legend().with("size", LETTERS).with("align", Align.START)),
                new Framing().wide(Framing.Sizing.UP_TO, atHand ? 340 : 520)),
            line.words,
            List.of());
    return Shown.plain(
        widget("line" + number, new PanelWidget(), new Framing())
            .with("stacking", new Stacking(Stacking.Way.ROW, 10)),
        "",
        line.cap.isEmpty()
            ? List.of(words)
            : List.of(Shown.plain(cap, line.cap, List.of()), words));
  }

  private Widget widget(String id, WidgetKind kind, Framing framing) {
    return new Widget(new Id(id), "Prompt", kind, framing).with("colour", colours.letters());
  }
}
