package dev.deckle.shared.geometry.mesh;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A PNG or JPEG as a model stores it. Each side decodes it once, keyed by this object. */
public final class Picture {
  private final byte[] encoded;

  public Picture(byte[] encoded) {
    this.encoded = encoded.clone();
  }

  public InputStream open() {
    return new ByteArrayInputStream(encoded);
  }
}
