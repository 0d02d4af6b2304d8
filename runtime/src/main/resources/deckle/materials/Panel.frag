#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform sampler2D m_Picture;

in vec3 place;

// Four taps on a turned grid keep small letters from shimmering. Mipmaps would blur them, and would
// have to be made again for every digit that changes.
void main() {
    vec2 at = vec2(place.x, 1.0 - place.y);
    vec2 one = 0.125 * dFdx(at) + 0.375 * dFdy(at);
    vec2 other = 0.375 * dFdx(at) - 0.125 * dFdy(at);
    gl_FragColor = (texture(m_Picture, at + one) + texture(m_Picture, at - one)
        + texture(m_Picture, at + other) + texture(m_Picture, at - other)) / 4.0;
}
