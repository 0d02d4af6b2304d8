package dev.deckle.studio.editor.screen;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ids;
import dev.deckle.shared.screen.PanelWidget;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.screen.Widget;
import dev.deckle.shared.strings.StringKey;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.editor.context.AllLanguages;
import dev.deckle.studio.editor.context.Subject;
import dev.deckle.studio.tool.screen.Axis;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.RightClick;
import dev.deckle.studio.ui.TrialValuesButton;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The Screens tab, and the panel of widgets that takes the outline's place beside it. */
public final class ScreenEditor extends VBox {
  private final Workbench workbench;
  private final Mockup mockup;
  private final Chooser<Id> screens;
  private final HBox tools;
  private final VBox body;
  private final VBox side;
  private final Label empty =
      Controls.styled(
          Controls.note("There are no screens. Press + to make a HUD, a menu or a sign."),
          "padded");

  public ScreenEditor(Workbench workbench) {
    this.workbench = workbench;
    mockup = new Mockup(workbench);
    WidgetBar bar = new WidgetBar(mockup);
    ScreenBoard board = Controls.growing(new ScreenBoard(mockup, bar::typeWords));
    WidgetCommands commands = new WidgetCommands(mockup, board, bar::typeWords);
    bar.serve(commands, board::requestFocus);
    new TileDrops(mockup, board).attach();
    WidgetTree tree = Controls.growing(new WidgetTree(mockup, commands));
    side =
        new VBox(
            Controls.bar(Controls.heading("Widgets")),
            new WidgetPalette(mockup, board, commands),
            tree);
    RightClick.offer(tree, commands::items);
    RightClick.offer(
        board,
        () -> {
          board.chooseUnderPointer();
          return commands.items();
        });
    tree.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (commands.press(event)) {
            event.consume();
          }
        });
    board.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!event.isConsumed() && (nudges(event, commands) || commands.press(event))) {
            event.consume();
          }
        });

    screens = Controls.tip(new Chooser<>(workbench.document()::select), "The screen to edit.");
    screens.setId("screen-choice");
    screens.setPrefWidth(170);
    MenuButton create =
        Controls.styled(
            Controls.menu(
                "",
                MaterialDesignP.PLUS,
                "Make a screen.",
                List.of(
                    Controls.item(
                        "HUD",
                        null,
                        () ->
                            create(
                                Descriptor.with(
                                    new Screen(Id.random(), "HUD", Screen.Use.HUD, List.of()),
                                    "fromTheStart",
                                    true))),
                    Controls.item(
                        "Menu",
                        null,
                        () -> create(new Screen(Id.random(), "Menu", Screen.Use.MENU, List.of()))),
                    Controls.item("Sign", null, () -> create(sign())))),
            Styles.FLAT,
            Styles.BUTTON_ICON,
            Tweaks.NO_ARROW);
    create.setAccessibleText("Make a screen");
    tools =
        Controls.growing(
            Controls.row(
                Controls.spring(),
                new TrialValuesButton(
                    workbench,
                    mockup.trials(),
                    mockup::reads,
                    "This screen reads no variables. Show one on a widget, or give a widget a condition, and try its values here."),
                Controls.toggle(
                    MaterialDesignE.EYE_OUTLINE,
                    "Show every widget, also those that a condition hides or that a timeline brings in",
                    mockup.showsAll()),
                Controls.iconButton(
                    MaterialDesignT.TRANSLATE,
                    "See this screen in all languages",
                    () -> mockup.trial().ifPresent(this::compareLanguages)),
                Controls.iconButton(
                    MaterialDesignF.FIT_TO_SCREEN_OUTLINE, "Show the whole screen (F)", board::fit),
                Controls.toggle(
                    MaterialDesignM.MAGNET,
                    "Snap to edges and middles. Holding Ctrl does the opposite for one drag.",
                    mockup.snaps()),
                Controls.toggle(
                    MaterialDesignW.WHITE_BALANCE_SUNNY,
                    "Show it against the level's sky",
                    mockup.daylight())));
    HBox pictures = Controls.growing(new HBox(board, new ShapeStrip(mockup)));
    pictures.setMinHeight(0);
    pictures.setPrefHeight(0);
    body = Controls.growing(new VBox(pictures, bar));
    getChildren().addAll(Controls.bar(screens, create, tools), body, empty);
    mockup.watch(this::update);
  }

  /** Nothing is drawn or worked out while it is hidden. */
  public BooleanProperty onShow() {
    return mockup.onShow();
  }

  /** The kinds of widget, over the tree of those on the screen. */
  public Region side() {
    return side;
  }

  private void update() {
    Project project = workbench.project();
    Optional<Id> shown = mockup.screen().map(Screen::id);
    screens.show(
        project.all(Screen.class).stream().map(Screen::id).toList(),
        id -> project.named(id).orElseThrow().name(),
        shown.orElse(null));
    Controls.show(body, shown.isPresent());
    Controls.show(empty, shown.isEmpty());
    tools.setDisable(shown.isEmpty());
    side.setDisable(shown.isEmpty());
  }

  private void compareLanguages(Mockup.Trial trial) {
    Project project = trial.project();
    List<StringKey> strings =
        Ids.in(trial.screen()).stream()
            .flatMap(id -> project.find(id, StringKey.class).stream())
            .toList();
    AllLanguages.show(
        workbench,
        trial.screen().name(),
        new Subject(project, tag -> List.of(trial.in(tag).shown()), strings, List.of()));
  }

  private void create(Screen blank) {
    Screen screen =
        Names.renamed(blank, Names.unique(blank.name(), workbench.project().all(Screen.class)));
    workbench.document().edit("New screen", project -> project.with(screen), List.of(screen.id()));
  }

  /** Small, so that its letters are large on an object, and with a board to write on. */
  private static Screen sign() {
    Widget board = Widget.of(new PanelWidget());
    Screen sign =
        new Screen(
            Id.random(),
            "Sign",
            Screen.Use.HUD,
            List.of(
                board
                    .with("name", "Board")
                    .with("framing", board.framing().filling())
                    .with("solidity", 100.0)));
    return Descriptor.with(Descriptor.with(sign, "width", 480.0), "height", 320.0);
  }

  private static boolean nudges(KeyEvent event, WidgetCommands commands) {
    double step = event.isShiftDown() ? 10 : 1;
    switch (event.getCode()) {
      case LEFT, KP_LEFT -> commands.nudge(Axis.ACROSS, -step);
      case RIGHT, KP_RIGHT -> commands.nudge(Axis.ACROSS, step);
      case UP, KP_UP -> commands.nudge(Axis.DOWN, -step);
      case DOWN, KP_DOWN -> commands.nudge(Axis.DOWN, step);
      default -> {}
    }
    return event.getCode().isArrowKey();
  }
}
