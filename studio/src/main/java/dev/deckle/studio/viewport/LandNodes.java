package dev.deckle.studio.viewport;

import static java.util.Objects.requireNonNull;

import dev.deckle.shared.flatten.Family;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.material.Material;
import dev.deckle.shared.material.Texture;
import dev.deckle.shared.math.Affine;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.math.Numbers;
import dev.deckle.shared.math.Pose;
import dev.deckle.shared.math.Vec3;
import dev.deckle.shared.project.Project;
import dev.deckle.shared.project.Wardrobe;
import dev.deckle.shared.scene.Level;
import dev.deckle.shared.scene.Prefab;
import dev.deckle.shared.scene.SceneObject;
import dev.deckle.shared.schema.FileAsset;
import dev.deckle.shared.schema.Ref;
import dev.deckle.shared.terrain.Chunking;
import dev.deckle.shared.terrain.Land;
import dev.deckle.shared.terrain.LandChunk;
import dev.deckle.shared.terrain.Planting;
import dev.deckle.studio.document.Document;
import dev.deckle.studio.edit.PrefabEdits;
import dev.deckle.studio.tool.Ground;
import dev.deckle.studio.tool.LandColours;
import dev.deckle.studio.tool.LandPlan;
import dev.deckle.studio.ui.Latest;
import dev.deckle.studio.ui.Workbench;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.jspecify.annotations.Nullable;

/**
 * The chunks of the shown level's terrain that are near the camera, and what stands on them. They
 * are made in the background.
 */
final class LandNodes extends Group {
  /** About how many cells of ground are drawn. */
  private static final int CELLS = 40_000;

  private static final int MOST_REACH = 12;

  /** How many of the nearest instances are drawn, besides the landmarks. */
  private static final int MOST_STREWN = 250;

  private record Wish(LandPlan plan, List<Texture> textures, long middle) {}

  private record Piece(LandChunk chunk, Node node) {}

  private final Document document;
  private final Group chunks = new Group();
  private final Props standing = new Props();
  private final Latest<Wish, List<Piece>> pieces;
  private volatile Wardrobe wardrobe;
  private Vec3 target = Vec3.ZERO;
  private List<?> shownFor = List.of();

  /** Only the background thread has these: the last wish, and what it came to. */
  private @Nullable Wish madeFor;

  private List<Piece> made = List.of();

  LandNodes(Workbench workbench) {
    document = workbench.document();
    wardrobe = new Wardrobe(document.project(), document.folder().models());
    pieces =
        new Latest<>(
            this::make,
            () -> show(target),
            failure -> workbench.jobs().report("The terrain cannot be drawn", failure));
    getChildren().addAll(chunks, standing);
  }

  void show(Vec3 lookedAt) {
    target = lookedAt;

    Optional<Ground> ground = Ground.in(document).filter(found -> !found.owner().hiddenInStudio());
    setVisible(ground.isPresent());
    ground.ifPresent(this::showGround);
  }

  private void showGround(Ground ground) {
    Project project = document.project();
    wardrobe = new Wardrobe(project, document.folder().models());
    getTransforms()
        .setAll(FxMeshes.transform(Affine.of(Pose.ORIGIN.movedBy(ground.origin()), Vec3.ONE)));
    pieces
        .ask(
            new Wish(
                ground.plan(),
                project.all(Texture.class),
                ground.plan().terrain().chunking().indexAt(ground.origin().z() - target.z())))
        .ifPresent(
            found -> {
              List<?> wanted =
                  List.of(
                      found.question(),
                      project.all(Prefab.class),
                      project.all(FileAsset.class),
                      project.all(Material.class));
              if (!wanted.equals(shownFor)) {
                shownFor = wanted;
                chunks.getChildren().setAll(found.answer().stream().map(Piece::node).toList());
                standing.show(props(found.answer(), found.question().middle()), document);
              }
            });
  }

  private List<Props.Prop> props(List<Piece> shown, long middle) {
    Map<Boolean, List<Planting>> plantings =
        shown.stream()
            .map(Piece::chunk)
            .sorted(Comparator.comparingLong(chunk -> Math.abs(chunk.index() - middle)))
            .flatMap(chunk -> chunk.plantings().stream())
            .collect(Collectors.partitioningBy(Planting::isLandmark));
    Map<Ref<Prefab>, List<SceneObject>> parts = new HashMap<>();
    return Stream.concat(
            requireNonNull(plantings.get(true)).stream(),
            requireNonNull(plantings.get(false)).stream().limit(MOST_STREWN))
        // Props keeps a node for as long as the same mesh is in its place in the list.
        .sorted(
            Comparator.comparing((Planting each) -> each.prefab().id().text())
                .thenComparingDouble(each -> each.placement().scale().x()))
        .flatMap(
            each ->
                Props.Prop.of(
                    parts.computeIfAbsent(each.prefab(), this::partsOf),
                    each.placement().toWorld(),
                    document)
                    .stream())
        .toList();
  }

  private List<SceneObject> partsOf(Ref<Prefab> reference) {
    return document
        .project()
        .find(reference, Prefab.class)
        .filter(prefab -> prefab.root().isPresent())
        .map(
            prefab ->
                new Family(new Level().withObjects(PrefabEdits.instance(prefab, Vec3.ZERO, prefab)))
                    .flattened()
                    .objects())
        .orElse(List.of());
  }

  private List<Piece> make(Wish wish) {
    Land land = wish.plan.land();
    Chunking chunking = land.terrain().chunking();
    LandColours colours = LandColours.of(land.terrain().bands(), wardrobe);
    long reach =
        (long) Numbers.clamp(CELLS / 2.0 / chunking.columns() / chunking.rows(), 1, MOST_REACH);
    List<Piece> old =
        madeFor != null && madeFor.plan.equals(wish.plan) && madeFor.textures.equals(wish.textures)
            ? made
            : List.of();
    made =
        LongStream.rangeClosed(wish.middle - reach, wish.middle + reach)
            .mapToObj(
                index ->
                    old.stream()
                        .filter(piece -> piece.chunk.index() == index)
                        .findFirst()
                        .orElseGet(() -> piece(land.chunk(index), colours)))
            .toList();
    madeFor = wish;
    return made;
  }

  /** JavaFX has no vertex colours, so each point has a pixel of a texture. */
  private static Piece piece(LandChunk chunk, LandColours colours) {
    int width = chunk.chunking().columns() + 1;
    int height = chunk.chunking().rows() + 1;
    float[] points = new float[3 * chunk.countPoints()];
    float[] normals = new float[points.length];
    float[] uvs = new float[2 * chunk.countPoints()];
    WritableImage image = new WritableImage(width, height);
    for (int i = 0; i < chunk.countPoints(); i++) {
      int row = i / width;
      Section.put(points, 3 * i, chunk.point(i));
      Section.put(normals, 3 * i, chunk.normal(i));
      uvs[2 * i] = (i % width + 0.5f) / width;
      uvs[2 * i + 1] = (row + 0.5f) / height;
      image
          .getPixelWriter()
          .setArgb(
              i % width,
              row,
              0xff000000 | Colour.ofLinear(colours.at(chunk.heights()[i], chunk.normal(i))).rgb());
    }
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    mesh.getPoints().setAll(points);
    mesh.getNormals().setAll(normals);
    mesh.getTexCoords().setAll(uvs);
    mesh.getFaces()
        .setAll(
            Arrays.stream(chunk.triangles())
                .flatMap(point -> IntStream.of(point, point, point))
                .toArray());
    MeshView view = new MeshView(mesh);
    view.setMaterial(new PhongMaterial(Color.WHITE, image, null, null, null));
    view.setCullFace(CullFace.NONE);
    view.setTranslateZ(chunk.middle().z());
    return new Piece(chunk, view);
  }
}
