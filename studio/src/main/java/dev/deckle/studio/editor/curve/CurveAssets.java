package dev.deckle.studio.editor.curve;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import java.util.Optional;

/** The curves that are assets. */
record CurveAssets(Document document) implements CurveHome {
  @Override
  public Optional<Curve> active() {
    return document.shown(Curve.class);
  }

  @Override
  public void activate(Curve curve) {
    document.select(curve.id());
  }

  @Override
  public Optional<Curve> in(Project project, Curve curve) {
    return project.find(curve.id(), Curve.class);
  }

  @Override
  public Project put(Project project, Curve changed) {
    boolean masks =
        project.all(Terrain.class).stream()
            .anyMatch(terrain -> Ref.to(changed).equals(terrain.mask()));
    return project.with(masks ? Terrain.asMask(changed) : changed);
  }
}
