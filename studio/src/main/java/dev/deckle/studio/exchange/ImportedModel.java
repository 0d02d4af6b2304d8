package dev.deckle.studio.exchange;

import dev.deckle.shared.geometry.hull.Hull;
import dev.deckle.shared.geometry.hull.HullSet;
import dev.deckle.shared.geometry.mesh.Measures;
import dev.deckle.shared.geometry.mesh.Mesh;
import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.geometry.mesh.Section;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.io.glb.DroppedTextures;
import dev.deckle.shared.io.glb.GlbFile;
import dev.deckle.shared.io.glb.GlbReader;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Id;
import dev.deckle.studio.edit.HullEdits;
import dev.deckle.studio.process.Installation;
import dev.deckle.studio.process.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A model file, converted and ready to join a project. */
public final class ImportedModel {
  public static final List<String> ENDINGS = List.of("glb", "gltf", "obj", "fbx", "stl", "ply");
  private static final int MOST_TRIANGLES = 5_000_000;

  private final Path source;
  private final byte[] glb;
  private final Mesh mesh;
  private final Measures measures;
  private final ModelTextures textures;

  private ImportedModel(Path source, GlbFile file) throws IOException {
    this.source = source;
    if (file.triangles() > MOST_TRIANGLES) {
      throw new Refusal(
          Place.of(source),
          "It has "
              + file.triangles()
              + " triangles, and the limit is "
              + MOST_TRIANGLES
              + ". Split or simplify the model.");
    }
    if (file.triangles() == 0) {
      throw new Refusal(Place.of(source), "It has no faces. Export the model with its faces.");
    }
    textures = new ModelTextures(source);
    textures.embedIn(file);

    glb = file.bytes();
    requireSmall(source, glb.length);
    mesh = GlbReader.read(source.toString(), glb);
    for (Section section : mesh.sections()) {
      section
          .surface()
          .extraTextures()
          .forEach(
              (name, picture) ->
                  textures.requireSmall(picture, section.surface().name() + " " + name));
      Picture texture = section.surface().texture();
      if (texture != null) {
        textures.requireSmall(texture, section.surface().name());
      }
    }
    measures = Measures.of(mesh);
  }

  /** Refuses a file that is missing, too large, of another kind, or damaged. */
  public static ImportedModel convert(Path file) throws IOException, InterruptedException {
    Place place = Place.of(file);
    if (!Files.isRegularFile(file)) {
      throw new Refusal(place, "There is no such file. Check its name and folder.");
    }
    if (ENDINGS.stream()
        .noneMatch(ending -> file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending))) {
      throw new Refusal(
          place,
          "This kind of file cannot be imported. Export the model as one of: "
              + String.join(", ", ENDINGS)
              + ". The studio also takes a PNG or a JPEG as a texture.");
    }
    requireSmall(file, Files.size(file));
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".glb")) {
      try (InputStream start = Files.newInputStream(file)) {
        GlbReader.requireWhole(file.toString(), start.readNBytes(64), Files.size(file));
      }
    }
    try (Scratch scratch = new Scratch()) {
      Path result = scratch.file("model.glb");
      scratch.run(
          Installation.studio(
              AssimpWorker.class, List.of(file.toAbsolutePath().toString(), result.toString())),
          place,
          "The model could not be converted.");
      byte[] converted = Files.readAllBytes(result);
      GlbReader.requireWhole(result + " (is its disk full?)", converted, converted.length);
      GlbFile glb = new GlbFile(file.toString(), converted);
      if (file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.gl(b|tf)")) {
        DroppedTextures.restore(file.toString(), Files.readAllBytes(file), glb);
      } else {
        UnwrittenTextures.add(result, glb);
      }
      return new ImportedModel(file, glb);
    }
  }

  public Path source() {
    return source;
  }

  /** The file's name, without its ending. */
  public String name() {
    return String.valueOf(source.getFileName()).replaceFirst("\\.[^.]*$", "");
  }

  /** In the file's own numbers and axes, as are its measures. */
  public Mesh mesh() {
    return mesh;
  }

  public Measures measures() {
    return measures;
  }

  public List<String> missingTextures() {
    return textures.missing();
  }

  public List<Path> textureFiles() {
    return textures.found();
  }

  public List<String> animations() {
    return mesh.rig().names();
  }

  /** The hulls of its collision nodes, or where it has none, one round each of its objects. */
  public HullSet asHullSet(Fit fit) {
    byte[] fitted = glb(fit);
    List<Mesh> marked = GlbReader.collisionParts(source.toString(), fitted);
    List<Hull> hulls =
        marked.isEmpty()
            ? GlbReader.parts(source.toString(), fitted).stream()
                .map(part -> HullEdits.round(part.points()))
                .toList()
            : marked.stream().flatMap(node -> HullEdits.roundEachShell(node).stream()).toList();
    return new HullSet(Id.random(), name(), List.of()).refilled(hulls, HullSet.Origin.FILE);
  }

  public byte[] glb(Fit fit) {
    if (fit.equals(Fit.AS_IT_IS)) {
      return glb.clone();
    }
    GlbFile file = new GlbFile(source.toString(), glb);
    file.transform(fit.scale(), fit.rotation());
    return file.bytes();
  }

  private static void requireSmall(Path file, long bytes) {
    if (bytes > AssetFiles.MOST_MEGABYTES * 1_000_000L) {
      throw new Refusal(
          Place.of(file),
          "It is larger than the limit of "
              + AssetFiles.MOST_MEGABYTES
              + " MB. Split or simplify the model.");
    }
  }
}
