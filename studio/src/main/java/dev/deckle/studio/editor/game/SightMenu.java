package dev.deckle.studio.editor.game;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.deckle.shared.protocol.ToPlayer;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.vision.Vision;
import dev.deckle.studio.ui.Controls;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Chooses whose eyes the Game view is seen with, and makes a sign that says so. */
final class SightMenu extends MenuButton {
  private final ObjectProperty<ToPlayer.SimulateSight> sight;
  private final CheckMenuItem corrected = new CheckMenuItem("With the player's correction");
  private final Map<Optional<Vision>, RadioMenuItem> kinds = new LinkedHashMap<>();
  private final Button sign = Controls.styled(new Button(), "sight-sign");

  SightMenu(ObjectProperty<ToPlayer.SimulateSight> sight) {
    this.sight = sight;
    setId("simulate-sight");
    setGraphic(new FontIcon(MaterialDesignE.EYE_OUTLINE));
    setFocusTraversable(false);
    setAccessibleText("Colour vision");
    Controls.styled(
        Controls.unshortened(
            Controls.tip(this, "Colour vision: see the game as a colour-blind player does.")),
        Styles.BUTTON_ICON,
        Tweaks.NO_ARROW);
    ToggleGroup group = new ToggleGroup();
    Stream.concat(Stream.of(Optional.<Vision>empty()), Stream.of(Vision.values()).map(Optional::of))
        .forEach(
            kind -> {
              RadioMenuItem item =
                  new RadioMenuItem(kind.map(Vision::inWords).orElse("Full colour vision"));
              item.setToggleGroup(group);
              item.setOnAction(event -> choose(kind.orElse(null)));
              kinds.put(kind, item);
            });
    corrected.setOnAction(event -> choose(sight.get().kind()));
    getItems().addAll(kinds.values());
    getItems().addAll(new SeparatorMenuItem(), corrected);
    sign.setId("sight-sign");
    sign.setGraphic(new FontIcon(MaterialDesignC.CLOSE));
    sign.setContentDisplay(ContentDisplay.RIGHT);
    sign.setFocusTraversable(false);
    sign.setOnAction(event -> choose(null));
    Controls.tip(sign, "Go back to full colour vision.");
    sight.subscribe(now -> show(now));
  }

  /** To lie over the picture, so that nobody takes a simulation for the game's own colours. */
  Node sign() {
    return sign;
  }

  private void choose(@Nullable Vision kind) {
    sight.set(new ToPlayer.SimulateSight(kind, corrected.isSelected()));
  }

  private void show(ToPlayer.SimulateSight now) {
    Optional<Vision> kind = Optional.ofNullable(now.kind());
    requireNonNull(kinds.get(kind)).setSelected(true);
    corrected.setDisable(kind.isEmpty());
    sign.setVisible(kind.isPresent());
    sign.setText(
        kind.map(
                seen ->
                    "Simulating "
                        + Words.label(seen).toLowerCase(Locale.ROOT)
                        + (now.corrected() ? ", corrected" : ""))
            .orElse(""));
    getStyleClass().remove(Styles.ACCENT);
    kind.ifPresent(on -> getStyleClass().add(Styles.ACCENT));
  }
}
