package dev.deckle.studio.editor.curve;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.curve.Handle;
import dev.deckle.shared.curve.Key;
import dev.deckle.shared.curve.Side;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Words;
import dev.deckle.studio.edit.CurveEdits;
import dev.deckle.studio.edit.TangentEdits;
import dev.deckle.studio.ui.Chooser;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.ui.NumberBox;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The fields of the chosen keys, or a hint while there are none. */
final class KeyBar extends HBox {
  private static final Descriptor KEY = Descriptor.of(Key.class);

  private final KeyChoice choice;
  private final Consumer<String> complain;
  private final Runnable changed;
  private final Label hint =
      Controls.styled(
          new Label(
              "Double-click adds a key. Drag a box to choose several. Right-drag pans, the wheel zooms, and right-click has more."),
          Styles.TEXT_MUTED,
          Styles.TEXT_SMALL);
  private final NumberBox time;
  private final Label timeName = word("");
  private final Label timeUnit = word("");

  /** A share of life is typed in per cent. */
  private double timeScale = 1;

  private final NumberBox value;
  private final Label valueName = word("");
  private final Label valueUnit = word("");
  private final Chooser<Key.Tangent> tangent;
  private final CheckBox weighted =
      Controls.unshortened(Controls.tip(new CheckBox("Weighted"), KEY.field("weighted").doc()));
  private final Map<Side, NumberBox> slopes = new EnumMap<>(Side.class);
  private final Map<Side, NumberBox> weights = new EnumMap<>(Side.class);
  private final Label slopeName = word("Slope");
  private final Label slopeUnit = word("");
  private final HBox fields;

  /**
   * {@code changed} runs after a typed change, and {@code done} when Enter or Escape leaves a
   * field.
   */
  KeyBar(KeyChoice choice, Consumer<String> complain, Runnable changed, Runnable done) {
    this.choice = choice;
    this.complain = complain;
    this.changed = changed;
    Controls.styled(this, "bar", "key-bar");
    time =
        box(
            "time",
            typed ->
                (curve, chosen) ->
                    CurveEdits.move(
                        curve, chosen, typed / timeScale - choice.keys().get(0).time(), 0));
    value = box("value", typed -> (curve, chosen) -> CurveEdits.setValue(curve, chosen, typed));
    for (Side side : Side.values()) {
      slopes.put(
          side,
          box(
              side == Side.IN ? "slopeIn" : "slopeOut",
              typed ->
                  (curve, chosen) -> {
                    int index = Collections.min(chosen);
                    return TangentEdits.setHandle(
                        curve,
                        index,
                        side,
                        new Handle(typed, curve.handle(index, side).weight()),
                        false);
                  }));
      NumberBox weight =
          box(
              side == Side.IN ? "weightIn" : "weightOut",
              typed ->
                  (curve, chosen) -> {
                    int index = Collections.min(chosen);
                    return TangentEdits.setHandle(
                        curve,
                        index,
                        side,
                        new Handle(curve.handle(index, side).slope(), typed),
                        false);
                  });
      weight.setPrefColumnCount(3);
      weight.setPromptText("");
      weights.put(side, weight);
    }
    tangent =
        new Chooser<>(
            how -> {
              choice.edit(
                  "Change tangent", (curve, chosen) -> TangentEdits.setTangent(curve, chosen, how));
              done.run();
            });
    tangent.setId("key-tangent");
    tangent.setPrefWidth(100);
    tangent.setMinWidth(USE_PREF_SIZE);
    /* A drop-down's own prompt does not come back once it has had a value. */
    tangent.setButtonCell(
        new ListCell<>() {
          @Override
          protected void updateItem(Chooser.@Nullable Entry<Key.Tangent> entry, boolean empty) {
            super.updateItem(entry, empty);
            setText(entry == null ? "Mixed" : entry.label());
          }
        });
    tangent.setPromptText("Mixed");
    Controls.tip(
        tangent,
        Stream.of(Key.Tangent.values())
            .map(how -> Words.label(how) + ": " + Words.doc(how))
            .collect(Collectors.joining("\n")));
    weighted.setFocusTraversable(false);
    weighted.setOnAction(
        event ->
            choice.edit(
                "Change tangent",
                (curve, chosen) -> TangentEdits.setWeighted(curve, chosen, weighted.isSelected())));
    fields =
        Controls.row(
            timeName,
            time,
            timeUnit,
            apart(valueName),
            value,
            valueUnit,
            apart(word("Tangent")),
            tangent,
            apart(weighted));
    fields.getChildren().addAll(weights.values());
    fields.getChildren().add(apart(slopeName));
    fields.getChildren().addAll(slopes.values());
    fields.getChildren().add(slopeUnit);
    fields.setSpacing(4);
    fields
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              if (focused) {
                Platform.runLater(done);
              }
            });
    getChildren().addAll(fields, hint);
  }

  void type() {
    time.requestFocus();
  }

  void show(CurveRole role) {
    List<Key> keys = choice.keys();
    Controls.show(fields, !keys.isEmpty());
    Controls.show(hint, keys.isEmpty());
    if (keys.isEmpty()) {
      return;
    }
    valueName.setText(role.movesThePlayer() ? "Height" : "Value");
    valueUnit.setText(CurvePicture.unit(role));
    slopeUnit.setText(CurvePicture.slopeUnit(role));
    timeName.setText(role == CurveRole.MASK ? "Across" : role.isOfAShare() ? "Age" : "Time");
    timeUnit.setText(role.isOfAShare() ? "%" : "s");
    timeScale = role.isOfAShare() ? 100 : 1;
    time.show(timeScale * keys.get(0).time());
    shared(keys, Key::value).ifPresentOrElse(value::show, () -> value.show(""));
    tangent.show(
        List.of(Key.Tangent.values()), Words::label, shared(keys, Key::tangent).orElse(null));
    weighted.setSelected(keys.stream().allMatch(Key::weighted));
    showWeights(choice.curve().orElseThrow());
    showSlopes(choice.curve().orElseThrow());
  }

  /** One key's, on each side where it has a handle. */
  private void showWeights(Curve curve) {
    Set<Integer> chosen = choice.in(curve);
    int index = Collections.min(chosen);
    weights.forEach(
        (side, box) -> {
          Controls.show(
              box, chosen.size() == 1 && weighted.isSelected() && curve.hasHandle(index, side));
          box.show(Numbers.round(curve.handle(index, side).weight(), 2));
        });
  }

  /** One key's, and only once where both sides have the same. */
  private void showSlopes(Curve curve) {
    Set<Integer> chosen = choice.in(curve);
    int index = Collections.min(chosen);
    List<Side> sides =
        Stream.of(Side.values())
            .filter(side -> chosen.size() == 1 && curve.hasHandle(index, side))
            .limit(
                switch (curve.keys().get(index).tangent()) {
                  case LINEAR, BROKEN -> 2;
                  case SMOOTH, FLAT, FREE, CONSTANT -> 1;
                })
            .toList();
    slopes.forEach(
        (side, box) -> {
          Controls.show(box, sides.contains(side));
          box.show(Numbers.round(curve.handle(index, side).slope(), 2));
        });
    Controls.show(slopeName, !sides.isEmpty());
    Controls.show(slopeUnit, !sides.isEmpty());
  }

  private NumberBox box(String field, DoubleFunction<BiFunction<Curve, Set<Integer>, Curve>> edit) {
    NumberBox box =
        new NumberBox(
            KEY.field(field),
            typed -> {
              choice.edit(choice.label("Change"), edit.apply(typed));
              changed.run();
            },
            complain);
    box.setId("key-" + field);
    box.setPromptText("Mixed");
    return box;
  }

  private static <T> Optional<T> shared(List<Key> keys, Function<Key, T> part) {
    List<T> distinct = keys.stream().map(part).distinct().toList();
    return distinct.size() == 1 ? Optional.of(distinct.get(0)) : Optional.empty();
  }

  static Label word(String text) {
    return Controls.unshortened(Controls.styled(new Label(text), "field-label"));
  }

  static <T extends Node> T apart(T node) {
    HBox.setMargin(node, new Insets(0, 0, 0, 5));
    return node;
  }
}
