package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.geometry.mesh.Picture;
import dev.deckle.shared.io.AssetFiles;
import dev.deckle.shared.io.glb.GlbFile;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Words;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Finds the pictures that a model file names, and puts them inside its GLB. */
final class ModelTextures {
  /** Along either side, in pixels. */
  static final int LARGEST = 16_384;

  private final Path source;
  private final List<Path> found = new ArrayList<>();
  private final List<String> missing = new ArrayList<>();

  ModelTextures(Path source) {
    this.source = source;
  }

  List<Path> found() {
    return List.copyOf(found);
  }

  List<String> missing() {
    return List.copyOf(missing);
  }

  /** One that cannot be found or read becomes plain white. */
  void embedIn(GlbFile glb) throws IOException {
    for (String address : glb.outsidePictures()) {
      Optional<Path> file = locate(address);
      byte[] content = file.isPresent() ? contentOf(file.get()) : new byte[0];
      Picture picture = new Picture(content);
      requireSmall(picture, fileName(address));
      if (!picture.isWhole()) {
        missing.add(fileName(address));
        BufferedImage white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        white.setRGB(0, 0, Colour.WHITE.rgb());
        glb.embed(address, png(white), "image/png");
      } else {
        found.add(file.orElseThrow());
        Picture.Header header = picture.header().orElseThrow();
        glb.embed(
            address,
            header.isPngOrJpeg() ? content : png(picture.decode().orElseThrow()),
            header.isPngOrJpeg() ? "image/" + header.format() : "image/png");
      }
    }
  }

  /** Refuses a picture that is over the limit, by its header alone. */
  void requireSmall(Picture picture, String name) {
    picture
        .header()
        .filter(header -> Math.max(header.width(), header.height()) > LARGEST)
        .ifPresent(
            header -> {
              throw new Refusal(
                  Place.of(source),
                  "The texture "
                      + Words.quoted(name)
                      + " is "
                      + header.width()
                      + " × "
                      + header.height()
                      + " pixels, and the limit is "
                      + LARGEST
                      + " a side. Make it smaller.");
            });
  }

  private static byte[] contentOf(Path file) throws IOException {
    if (Files.size(file) > AssetFiles.MOST_MEGABYTES * 1_000_000L) {
      throw new Refusal(
          Place.of(file),
          "This texture is larger than the limit of "
              + AssetFiles.MOST_MEGABYTES
              + " MB. Make it smaller.");
    }
    return Files.readAllBytes(file);
  }

  /** As written, or else by its name in any letter case beside the model or one folder down. */
  private Optional<Path> locate(String address) throws IOException {
    Path folder = requireNonNull(source.toAbsolutePath().getParent());
    for (String spelling : List.of(address, decoded(address))) {
      File file = new File(folder.toFile(), spelling.replace('\\', '/'));
      if (file.isFile()) {
        return Optional.of(file.toPath());
      }
    }
    // Models often name the place where the texture was on the artist's own machine.
    List<File> beside = List.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]));
    return Stream.concat(
            beside.stream().sorted(),
            beside.stream()
                .sorted()
                .flatMap(each -> Stream.of(requireNonNullElse(each.listFiles(), new File[0]))))
        .filter(file -> file.isFile() && file.getName().equalsIgnoreCase(fileName(address)))
        .map(File::toPath)
        .findFirst();
  }

  private static String fileName(String address) {
    return decoded(address).replaceFirst(".*[/\\\\]", "");
  }

  private static String decoded(String address) {
    return URLDecoder.decode(
        address.replace("+", "%2B").replaceAll("%(?![0-9a-fA-F]{2})", "%25"), UTF_8);
  }

  private static byte[] png(BufferedImage picture) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(picture, "png", bytes);
    return bytes.toByteArray();
  }
}
