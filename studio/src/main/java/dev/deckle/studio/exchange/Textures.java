package dev.deckle.studio.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.deckle.shared.io.glb.GlbFile;
import dev.deckle.shared.math.Colour;
import dev.deckle.shared.problem.Place;
import dev.deckle.shared.problem.Refusal;
import dev.deckle.shared.schema.Words;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;

/** Finds the pictures that a model file names, and puts them inside its GLB. */
final class Textures {
  /** Along either side, in pixels. */
  static final int LARGEST = 16_384;

  private final Path source;
  private final List<Path> found = new ArrayList<>();
  private final List<String> missing = new ArrayList<>();

  Textures(Path source) {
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
      Optional<String> format =
          file.isPresent()
              ? formatOf(Files.newInputStream(file.get()), fileName(address))
              : Optional.empty();
      if (format.isEmpty()) {
        missing.add(fileName(address));
        BufferedImage white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        white.setRGB(0, 0, Colour.WHITE.rgb());
        glb.embed(address, png(white), "image/png");
      } else {
        found.add(file.orElseThrow());
        boolean plain = Set.of("png", "jpeg").contains(format.get());
        glb.embed(
            address,
            plain ? Files.readAllBytes(file.get()) : png(ImageIO.read(file.get().toFile())),
            plain ? "image/" + format.get() : "image/png");
      }
    }
  }

  /** Reads only the header, and closes the stream. Refuses a picture that is over the limit. */
  Optional<String> formatOf(InputStream picture, String name) throws IOException {
    try (picture;
        javax.imageio.stream.ImageInputStream input =
            new javax.imageio.stream.MemoryCacheImageInputStream(picture)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      if (!readers.hasNext()) {
        return Optional.empty();
      }
      ImageReader reader = readers.next();
      reader.setInput(input);
      if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LARGEST) {
        throw new Refusal(
            Place.of(source),
            "The texture "
                + Words.quoted(name)
                + " is "
                + reader.getWidth(0)
                + " × "
                + reader.getHeight(0)
                + " pixels, and the limit is "
                + LARGEST
                + " a side. Make it smaller.");
      }
      return Optional.of(reader.getFormatName().toLowerCase(Locale.ROOT));
    } catch (IIOException damaged) {
      return Optional.empty();
    }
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
