#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Encoding.glsllib"

uniform sampler2D m_Picture;
uniform vec2 m_Reach;
uniform float m_From;
// How much of this size is blended into the larger one.
uniform float m_Share;

in vec2 place;

vec3 tap(float across, float up) {
    vec3 colour = texture(m_Picture, place + vec2(across, up) * m_Reach).rgb;
#ifdef BRIGHTS
    // It comes on gradually, or a thing near the threshold would blink.
    float brightness = max(colour.r, max(colour.g, colour.b));
    colour = toLinear(colour) * smoothstep(m_From - 0.05, m_From + 0.25, brightness);
#endif
    return colour;
}

void main() {
    vec3 sum = tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0);
#ifdef BRIGHTS
    // The picture is several times as large, and a spark must not fall between the taps.
    sum = (sum + tap(0.0, -1.0) + tap(-1.0, 0.0) + tap(0.0, 0.0) + tap(1.0, 0.0) + tap(0.0, 1.0)) * 4.0 / 9.0;
#endif
    gl_FragColor = vec4(sum / 4.0, m_Share);
}
