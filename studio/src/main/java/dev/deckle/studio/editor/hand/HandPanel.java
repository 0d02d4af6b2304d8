package dev.deckle.studio.editor.hand;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.component.hand.Guide;
import dev.deckle.shared.component.hand.Hinge;
import dev.deckle.shared.component.hand.Interactive;
import dev.deckle.shared.component.hand.Socket;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.studio.edit.Workpiece;
import dev.deckle.studio.tool.hand.GuidePath;
import dev.deckle.studio.tool.hand.Tryout;
import dev.deckle.studio.ui.Controls;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/**
 * What floats over the Scene view with the Hands tool: the trial's controls, and the edits that
 * take one click.
 */
final class HandPanel extends VBox {
  private final BiConsumer<String, Function<Workpiece, SceneObject>> edit;
  private final Label title = Controls.styled(new Label(), "heading");
  private final Label advice = Controls.note("");
  private final Label value = Controls.styled(Controls.unshortened(new Label()), Styles.TEXT_MUTED);
  private final javafx.scene.control.Slider trial =
      Controls.growing(
          Controls.tip(
              new javafx.scene.control.Slider(),
              "Try it. This changes nothing in the project, and Escape puts it back."));
  private final HBox trialRow;
  private final HBox axisRow = Controls.row(new Label("Axis"), Controls.spring());
  private final Button nextEdge;
  private @Nullable Guide guide;
  private boolean showing;

  HandPanel(
      BiConsumer<String, Function<Workpiece, SceneObject>> edit,
      Consumer<Consumer<Tryout>> tryOut) {
    this.edit = edit;
    Controls.styled(this, "form", "dense");
    trial.setId("hand-trial");
    trial.setPrefWidth(0);
    value.setId("hand-value");
    trial
        .valueProperty()
        .addListener(
            (property, was, now) -> {
              if (!showing) {
                tryOut.accept(tryout -> tryout.set(now.doubleValue()));
              }
            });
    Button play =
        Controls.iconButton(
            MaterialDesignP.PLAY,
            "Take it to each end and back, by its own spring and weight",
            () -> tryOut.accept(Tryout::play));
    play.setId("hand-play");
    play.setFocusTraversable(false);
    trialRow = Controls.row(play, trial);
    axisRow.setSpacing(2);
    for (int axis = 0; axis < 3; axis++) {
      String name = "XYZ".substring(axis, axis + 1);
      Vec3 along = Vec3.ZERO.withAxis(axis, 1);
      axisRow
          .getChildren()
          .add(axisButton(name, "Use the object's own " + name + " axis.", any -> along));
    }
    axisRow.getChildren().add(axisButton("Flip", "Make it go the other way.", Vec3::negated));
    nextEdge =
        Controls.compact(
            "Pivot on the next edge",
            "Move the pivot to the opposite edge, then to the middle, and then back.",
            () ->
                edit.accept(
                    "Change pivot",
                    piece ->
                        piece
                            .object()
                            .with(
                                piece.onNextEdge(
                                    piece.object().component(Hinge.class).orElseThrow()))));
    nextEdge.setMaxWidth(Double.MAX_VALUE);
    getChildren()
        .addAll(Controls.row(title, Controls.spring(), value), trialRow, axisRow, nextEdge, advice);
  }

  /** The component that an object is known by. */
  static Component leading(Workpiece piece) {
    return piece
        .object()
        .component(Interactive.class)
        .map(Component.class::cast)
        .orElseGet(() -> piece.object().component(Socket.class).orElseThrow());
  }

  void show(Optional<Workpiece> piece) {
    guide = piece.flatMap(Workpiece::guide).orElse(null);
    title.setText(piece.map(each -> each.object().name()).orElse("Hands"));
    Stream.of(value, trialRow, axisRow).forEach(node -> Controls.show(node, guide != null));
    Controls.show(nextEdge, guide instanceof Hinge);
    advice.setText(
        piece
            .map(HandPanel::advice)
            .orElse(
                "Click something that the player handles. To make one, use Add, Thing to handle, or give an object a Holdable, Slider, Hinge, Button, Socket or Note."));
    Controls.show(advice, !advice.getText().isEmpty());
  }

  void showValue(double now) {
    if (guide != null) {
      showing = true;
      trial.setMin(guide.least());
      trial.setMax(guide.most());
      trial.setBlockIncrement(
          (guide.most() - guide.least()) / (guide.detents() > 1 ? guide.detents() - 1 : 20));
      trial.setValue(now);
      value.setText(GuidePath.words(guide, now));
      showing = false;
    }
  }

  private Button axisButton(String text, String tip, UnaryOperator<Vec3> change) {
    return Controls.compact(
        text,
        tip,
        () ->
            edit.accept(
                "Change axis",
                piece -> {
                  Guide now = piece.guide().orElseThrow();
                  return piece.guidedBy(Descriptor.with(now, "axis", change.apply(now.axis())));
                }));
  }

  private static String advice(Workpiece piece) {
    Socket socket = piece.object().component(Socket.class).orElse(null);
    if (socket != null) {
      return socket.takes() == null
          ? "Choose the tag that it takes in the inspector, to see what fits in its seat."
          : "Drag the seat, or click it for arrows and rings. The ghost is what fits.";
    }
    return piece.guide().isPresent()
        ? ""
        : "The player's eyes must be inside the dashed ring. Zoom out to drag its knob.";
  }
}
