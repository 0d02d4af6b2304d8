package dev.deckle.studio.editor.curve;

import dev.deckle.shared.component.player.Player;
import dev.deckle.shared.movement.JumpMode;
import dev.deckle.shared.project.CurveUse;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Field;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/**
 * The jump's mode and its times. A change goes to every player that jumps by the same curve with
 * the same value.
 */
final class JumpSettings extends HBox {
  private static final Descriptor PLAYER = Descriptor.of(Player.class);

  private final Workbench workbench;
  private final Chooser<JumpMode> mode = new Chooser<>(chosen -> set("jumpMode", chosen));
  private final NumberBox shortest;
  private final NumberBox longest;
  private final HBox hold;
  private Player player = new Player();

  JumpSettings(Workbench workbench) {
    this.workbench = workbench;
    Controls.styled(this, "row");
    mode.setId("jump-mode");
    mode.setPrefWidth(104);
    Controls.tip(
        mode,
        Stream.of(JumpMode.values())
            .map(each -> Words.label(each) + ": " + Words.doc(each))
            .collect(Collectors.joining("\n")));
    shortest = box("shortestJump");
    longest = box("longestHold");
    hold = named("longestHold", longest);
    getChildren().addAll(KeyBar.word("Mode"), mode, named("shortestJump", shortest), hold);
  }

  void show(Player shown) {
    player = shown;
    mode.show(List.of(JumpMode.values()), Words::label, shown.jumpMode());
    shortest.show(shown.shortestJump());
    longest.show(shown.longestHold());
    Controls.show(hold, shown.uses("longestHold"));
  }

  private NumberBox box(String field) {
    NumberBox box =
        new NumberBox(PLAYER.field(field), typed -> set(field, typed), workbench.jobs()::say);
    box.setId("jump-" + field);
    box.setPrefColumnCount(3);
    return box;
  }

  private static HBox named(String field, NumberBox box) {
    return KeyBar.apart(
        Controls.row(
            KeyBar.word(PLAYER.field(field).label()),
            box,
            KeyBar.word(PLAYER.field(field).unit())));
  }

  private void set(String name, Object value) {
    Field field = PLAYER.field(name);
    Player shown = player;
    workbench
        .document()
        .edit(
            "Change " + field.label().toLowerCase(Locale.ROOT),
            project ->
                CurveUse.changePlayers(
                    project,
                    each ->
                        Objects.equals(each.jumpCurve(), shown.jumpCurve())
                                && Objects.equals(field.read(each), field.read(shown))
                            ? Descriptor.with(each, name, value)
                            : each));
  }
}
