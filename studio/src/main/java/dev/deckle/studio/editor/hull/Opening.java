package dev.deckle.studio.editor.hull;

import atlantafx.base.theme.Styles;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Plane;
import dev.deckle.studio.ui.Controls;
import dev.deckle.studio.viewport.PlaneHandle;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.VBox;

/** The two ways of looking inside a set: a section plane, and drawing the hulls apart. */
final class Opening extends VBox {
  private static final double WIDEST_EXPLOSION = 1.5;

  final PlaneHandle plane;
  private final Desk desk;
  private final CheckBox section =
      Controls.tip(
          new CheckBox("Section"),
          "Leave out what is on the arrow's side of a plane. Split uses the same plane.");
  private final Node axes;
  private final Slider explosion =
      Controls.tip(
          new Slider(0, WIDEST_EXPLOSION, 0), "Draw the hulls apart. It changes only the view.");

  Opening(Desk desk) {
    this.desk = desk;
    plane = new PlaneHandle(desk::refresh);
    axes = plane.axisButtons();
    section.setFocusTraversable(false);
    section.setOnAction(event -> desk.use(section.isSelected() ? Desk.Mode.PLANE : Desk.Mode.MOVE));
    explosion.setId("explosion");
    explosion.setFocusTraversable(false);
    explosion.valueProperty().addListener((property, was, now) -> desk.refresh());
    Controls.styled(explosion, Styles.SMALL);
    Controls.styled(this, "form")
        .getChildren()
        .addAll(
            Controls.row(Controls.unshortened(section), Controls.spring(), axes),
            Controls.row(Controls.unshortened(new Label("Explode")), Controls.growing(explosion)));
  }

  void follow(Subject subject) {
    plane.follow(subject.object(), subject.mesh());
    if (desk.mode() == Desk.Mode.PLANE) {
      section.setSelected(true);
    }
    axes.setVisible(section.isSelected());
  }

  /** In the model's space; empty while it is off. */
  Optional<Plane> section(Subject subject) {
    Affine unscaling = Affine.scaling(subject.object().placement().scale()).inverse();
    return Optional.of(plane.plane())
        .filter(any -> section.isSelected())
        .map(
            scaled ->
                new Plane(unscaling.point(scaled.point()), unscaling.normal(scaled.normal())));
  }

  void closeSection() {
    section.setSelected(false);
  }

  double explosion() {
    return explosion.getValue();
  }
}
