package dev.deckle.studio.editor.effect;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.curve.CurveRole;
import dev.deckle.shared.effect.Spray;
import dev.deckle.shared.project.Project;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.LayerEdits;
import dev.deckle.studio.editor.curve.CurveHome;
import java.util.List;
import java.util.Optional;

/** The chosen layer's size and opacity over life, as the curve graphs see them. */
final class LifeCurves implements CurveHome {
  static final List<CurveRole> ROLES =
      List.of(CurveRole.SIZE_OVER_LIFE, CurveRole.OPACITY_OVER_LIFE);

  private final Document document;
  private final Viewing viewing;
  private CurveRole active = CurveRole.SIZE_OVER_LIFE;

  LifeCurves(Document document, Viewing viewing) {
    this.document = document;
    this.viewing = viewing;
  }

  @Override
  public Optional<Curve> active() {
    return viewing.layer().map(layer -> LayerEdits.curve(layer, active));
  }

  @Override
  public void activate(Curve curve) {
    layerOf(document.project(), curve)
        .ifPresent(
            layer -> {
              active = roleOf(layer, curve);
              document.select(layer.id());
            });
  }

  @Override
  public Optional<Curve> in(Project project, Curve curve) {
    return layerOf(project, curve).map(layer -> LayerEdits.curve(layer, roleOf(layer, curve)));
  }

  @Override
  public Project put(Project project, Curve changed) {
    return layerOf(project, changed)
        .map(
            layer ->
                project.with(LayerEdits.withKeys(layer, roleOf(layer, changed), changed.keys())))
        .orElse(project);
  }

  private static Optional<Spray> layerOf(Project project, Curve curve) {
    return project.find(curve.id().outermost(), Spray.class);
  }

  private static CurveRole roleOf(Spray layer, Curve curve) {
    return ROLES.stream()
        .filter(role -> LayerEdits.curve(layer, role).id().equals(curve.id()))
        .findFirst()
        .orElseThrow();
  }
}
