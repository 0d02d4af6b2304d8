package dev.deckle.shared.geometry.mesh;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import javax.imageio.ImageIO;

/** A PNG or JPEG as a model stores it. Each side decodes it once, keyed by this object. */
public final class Picture {
  private final byte[] encoded;

  public Picture(byte[] encoded) {
    this.encoded = encoded.clone();
  }

  /** Empty for a picture that is damaged or of an unknown kind. */
  public Optional<BufferedImage> decode() {
    try {
      return Optional.ofNullable(ImageIO.read(open()));
    } catch (IOException damaged) {
      return Optional.empty();
    }
  }

  public InputStream open() {
    return new ByteArrayInputStream(encoded);
  }
}
