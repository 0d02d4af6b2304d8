package dev.deckle.studio.viewport;

import dev.deckle.shared.component.companion.Companion;
import dev.deckle.shared.component.companion.CompanionKit;
import dev.deckle.shared.component.effect.Emitter;
import dev.deckle.shared.component.land.Landscape;
import dev.deckle.shared.component.sign.Signboard;
import dev.deckle.shared.component.sound.SoundSource;
import dev.deckle.shared.effect.ParticleEffect;
import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.hull.BlockOut;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Bounds;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.model.Model;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.scene.Arrangement;
import dev.deckle.shared.scene.Component;
import dev.deckle.shared.scene.Instance;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Placement;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.Asset;
import dev.deckle.shared.schema.Descriptor;
import dev.deckle.shared.schema.Id;
import dev.deckle.shared.schema.Named;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.schema.Words;
import dev.deckle.shared.screen.Screen;
import dev.deckle.shared.sound.SoundEvent;
import dev.deckle.shared.terrain.Terrain;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.Dressing;
import dev.deckle.studio.edit.ModelEdits;
import dev.deckle.studio.edit.NewObjects;
import dev.deckle.studio.edit.ObjectEdits;
import dev.deckle.studio.edit.PrefabEdits;
import dev.deckle.studio.edit.ReadyMade;
import dev.deckle.studio.edit.Valleys;
import dev.deckle.studio.tool.Hanging;
import dev.deckle.studio.tool.Lens;
import dev.deckle.studio.tool.Picking;
import dev.deckle.studio.tool.Pixel;
import dev.deckle.studio.tool.Spots;
import dev.deckle.studio.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Adds things to the level that is shown, where the Scene view is looking, and selects them. */
public record Placing(Workbench workbench, Supplier<Lens> lens) {

  public void model(Model model) {
    model(model, spot(bounds(model)));
  }

  public void model(Model model, Vec3 foot) {
    add(level -> NewObjects.of(model, bounds(model), foot, level));
  }

  /**
   * Places a model, a prefab, a sound event or a particle effect where it is dropped, and puts a
   * material, a texture or a screen on what it is dropped on.
   */
  public void drop(Asset asset, Pixel pixel) {
    Picking picking = new Picking(document());
    Optional<Picking.Hit> hit = picking.nearest(lens.get().ray(pixel));
    Vec3 foot =
        hit.map(Picking.Hit::point)
            .orElseGet(() -> Spots.nearTarget(lens.get(), picking.landing(lens.get(), pixel)));
    if (asset instanceof Model model) {
      model(model, foot);
    } else if (asset instanceof Prefab prefab) {
      prefab(prefab, foot);
    } else if (asset instanceof SoundEvent sound) {
      add(
          level ->
              NewObjects.at(sound.name(), foot, level, List.of(new SoundSource(Ref.to(sound), 1))));
    } else if (asset instanceof CompanionKit kit) {
      add(
          level ->
              NewObjects.at(
                  Words.label(Companion.class),
                  foot,
                  level,
                  List.of(Descriptor.with(new Companion(), "kit", Ref.to(kit)))));
    } else if (asset instanceof ParticleEffect effect) {
      add(level -> NewObjects.at(effect.name(), foot, level, List.of(new Emitter(Ref.to(effect)))));
    } else if (asset instanceof Terrain terrain) {
      if (hasRoomForLand()) {
        lay(terrain, foot);
      }
    } else if (!(asset instanceof Material
        || asset instanceof Texture
        || asset instanceof Screen)) {
      workbench
          .jobs()
          .say(
              "A "
                  + Words.noun(asset.getClass())
                  + " cannot be placed. Double-click its tile to open it.");
    } else if (hit.isEmpty() || hit.get().object().has(Landscape.class)) {
      workbench
          .jobs()
          .say("Drop " + Words.quoted(asset.name()) + " on an object that has a model.");
    } else if (hit.get().object().locked()) {
      workbench
          .jobs()
          .say(
              Words.quoted(hit.get().object().name())
                  + " is locked. Unlock it in the outline first.");
    } else if (asset instanceof Screen screen) {
      Id carrier = hit.get().object().id();
      Signboard board = Hanging.on(hit.get(), screen, picking, lens.get(), pixel);
      document()
          .edit(
              "Hang " + Words.quoted(screen.name()),
              project ->
                  project.with(project.find(carrier, SceneObject.class).orElseThrow().with(board)),
              List.of(carrier));
    } else {
      dress(
          hit.get().object(),
          asset instanceof Texture texture
              ? Dressing.materialFor(texture, workbench.project())
              : (Material) asset);
    }
  }

  private void lay(Terrain terrain, Vec3 foot) {
    add(
        level ->
            Valleys.laying(
                terrain,
                NewObjects.at(terrain.name(), foot, level, List.of()),
                workbench.project()));
  }

  private boolean hasRoomForLand() {
    Optional<SceneObject> known =
        document().family().flattened().objects().stream()
            .filter(object -> object.has(Landscape.class))
            .findFirst();
    known.ifPresent(
        object -> {
          document().select(object.id());
          workbench
              .jobs()
              .say(
                  "There can only be one Landscape, and "
                      + Words.quoted(object.name())
                      + " has it. Choose its terrain in the inspector.");
        });
    return known.isEmpty();
  }

  private void dress(SceneObject object, Material material) {
    boolean made = workbench.project().locate(material.id()).isEmpty();
    document()
        .edit(
            "Wear " + Words.quoted(material.name()),
            project -> Dressing.wear(project, object, material),
            List.of(object.id()));
    workbench
        .jobs()
        .say(
            Words.quoted(object.name())
                + " wears the "
                + (made ? "new " : "")
                + "material "
                + Words.quoted(material.name())
                + ".");
  }

  public void prefab(Prefab prefab) {
    prefab(prefab, spot(bounds(prefab)));
  }

  public void prefab(Prefab prefab, Vec3 foot) {
    if (prefab.root().isEmpty()) {
      workbench
          .sheets()
          .tell(
              "The prefab is empty",
              "Open " + Words.quoted(prefab.name()) + " and add something to it first.");
      return;
    }
    add(
        "Add " + Words.quoted(prefab.name()),
        level ->
            PrefabEdits.instance(
                prefab, foot.minus(Vec3.UP.times(bounds(prefab).min().y())), level));
  }

  public void component(Component component) {
    component(spot(Bounds.centred(Vec3.ONE)), component);
  }

  void component(Vec3 place, Component component) {
    add(
        level ->
            NewObjects.at(Words.label(component.getClass()), place, level, List.of(component)));
  }

  /**
   * A camera faces as the view does, and a thing to handle turns its front to the view by quarter
   * turns.
   */
  public void readyMade(ReadyMade made) {
    if (made == ReadyMade.TERRAIN && !hasRoomForLand()) {
      return;
    }
    Vec3 spot = spot(Bounds.centred(Vec3.ONE)).rounded(3);
    double yaw = lens.get().orbit().yaw() % 360;
    Vec3 turn =
        Vec3.UP.times(
            made == ReadyMade.CAMERA
                ? Math.rint(yaw)
                : made == ReadyMade.COMPANION
                    ? Numbers.snap(yaw + 180, 90) % 360
                    : made.isHandled() ? Numbers.snap(yaw, 90) : 0);
    document()
        .arrangement()
        .ifPresent(
            level -> {
              SceneObject blank =
                  NewObjects.at(Words.label(made), spot, level, List.of())
                      .placed(new Placement(spot, turn, Vec3.ONE));
              document()
                  .edit(
                      "Add " + Words.quoted(blank.name()),
                      project ->
                          underRoot(
                              made.add(
                                  project,
                                  level,
                                  blank,
                                  new ModelEdits(document().folder().models())),
                              level,
                              List.of(blank)),
                      List.of(blank.id()));
            });
  }

  public void empty() {
    add(level -> NewObjects.at("Object", spot(Bounds.centred(Vec3.ONE)), level, List.of()));
  }

  public void shape(String name, BlockOut shape) {
    shape(name, shape, spot(shape.mesh().bounds()));
  }

  public void shape(String name, BlockOut shape, Vec3 origin) {
    document()
        .arrangement()
        .ifPresent(
            level -> {
              SceneObject object = NewObjects.at(name, origin, level, List.of());
              document()
                  .edit(
                      "Add " + Words.quoted(name),
                      project ->
                          underRoot(
                              new ModelEdits(document().folder().models())
                                  .addShape(project, level, object, name, shape),
                              level,
                              List.of(object)),
                      List.of(object.id()));
            });
  }

  /** Adds copies of objects, in the same places, and of rules. */
  public void copies(String label, Arrangement excerpt) {
    addAll(label, level -> ObjectEdits.copies(excerpt, level));
  }

  private void add(Function<Arrangement, SceneObject> make) {
    document()
        .arrangement()
        .map(make)
        .ifPresent(object -> add("Add " + Words.quoted(object.name()), level -> List.of(object)));
  }

  private void add(String label, Function<Arrangement, List<SceneObject>> make) {
    addAll(label, level -> new Level().withObjects(make.apply(level)));
  }

  private void addAll(String label, Function<Arrangement, Arrangement> make) {
    document()
        .arrangement()
        .ifPresent(
            level -> {
              Arrangement excerpt = make.apply(level);
              List<SceneObject> added = excerpt.objects();
              List<? extends Named> chosen =
                  added.isEmpty() ? excerpt.rules() : new Family(excerpt).topmost(added);
              Optional<Prefab> ring =
                  added.stream()
                      .flatMap(object -> object.component(Instance.class).stream())
                      .flatMap(
                          instance ->
                              workbench.project().find(instance.prefab(), Prefab.class).stream())
                      .filter(prefab -> document().resolution().holds(prefab, level))
                      .findFirst();
              if (ring.isPresent()) {
                workbench
                    .sheets()
                    .tell(
                        "A prefab cannot be inside itself",
                        Words.quoted(ring.get().name())
                            + (ring.get().id().equals(level.id())
                                ? " is the prefab that you are editing."
                                : " already holds " + Words.quoted(level.name()) + ".")
                            + " Go back to the level to place it.");
                return;
              }
              document()
                  .edit(
                      label,
                      project ->
                          underRoot(project.with(ObjectEdits.add(level, excerpt)), level, added),
                      chosen.stream().map(Named::id).filter(id -> !id.isPart()).toList());
            });
  }

  /** What is added to a prefab goes under its root. */
  static Project underRoot(Project project, Arrangement level, List<SceneObject> added) {
    return level instanceof Prefab prefab && prefab.root().isPresent()
        ? ObjectEdits.reparent(
            project,
            added.stream().filter(object -> object.parent() == null).toList(),
            prefab.root())
        : project;
  }

  private Document document() {
    return workbench.document();
  }

  /** From its root. */
  private Bounds bounds(Prefab prefab) {
    List<SceneObject> solid =
        prefab
            .root()
            .map(
                root ->
                    new Family(
                            new Level()
                                .withObjects(PrefabEdits.instance(prefab, Vec3.ZERO, prefab)))
                        .flattened()
                        .objects())
            .orElse(List.of())
            .stream()
            .filter(object -> document().meshOf(object).isPresent())
            .toList();
    return solid.isEmpty() ? Bounds.centred(Vec3.ZERO) : new Picking(document()).bounds(solid);
  }

  private Bounds bounds(Model model) {
    return document().meshOf(model).map(Mesh::bounds).orElse(Bounds.centred(Vec3.ZERO));
  }

  Vec3 spot(Bounds size) {
    return Spots.nearTarget(
        lens.get(),
        new Picking(document()).freeSpot(lens.get(), size.size().horizontal().length() / 2));
  }
}
