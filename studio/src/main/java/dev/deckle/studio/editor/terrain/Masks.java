package dev.deckle.studio.editor.terrain;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.curve.Curve;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Names;
import dev.deckle.studio.editor.curve.CurveHome;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The shown terrain's mask, as the graph sees it. One that has none gets a curve of its own at the
 * first edit.
 */
final class Masks implements CurveHome {
  private final Document document;

  /** The ids that those curves will have, so that a key stays chosen as its curve is made. */
  private final Map<Id, Id> unborn = new HashMap<>();

  Masks(Document document) {
    this.document = document;
  }

  @Override
  public Optional<Curve> active() {
    return terrainIn(document.project()).map(terrain -> maskOf(terrain, document.project()));
  }

  @Override
  public void activate(Curve curve) {
    document.shown(Terrain.class).ifPresent(terrain -> document.select(terrain.id()));
  }

  @Override
  public Optional<Curve> in(Project project, Curve curve) {
    return terrainIn(project).map(terrain -> maskOf(terrain, project));
  }

  @Override
  public Project put(Project project, Curve changed) {
    Curve kept = Terrain.asMask(changed);
    return terrainIn(project)
        .map(terrain -> project.with(kept).with(Descriptor.with(terrain, "mask", Ref.to(kept))))
        .orElse(project);
  }

  private Optional<Terrain> terrainIn(Project project) {
    return document
        .shown(Terrain.class)
        .flatMap(terrain -> project.find(terrain.id(), Terrain.class));
  }

  private Curve maskOf(Terrain terrain, Project project) {
    return project
        .find(terrain.mask(), Curve.class)
        .orElseGet(
            () ->
                new Curve(
                    requireNonNull(
                        unborn.compute(
                            terrain.id(),
                            (owner, id) ->
                                id == null || project.locate(id).isPresent() ? Id.random() : id)),
                    Names.unique(terrain.name() + " mask", project.all(Curve.class)),
                    Terrain.VALLEY));
  }
}
