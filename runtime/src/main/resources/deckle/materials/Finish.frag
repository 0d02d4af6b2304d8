#import "Common/ShaderLib/GLSLCompat.glsllib"
#import "deckle/materials/Encoding.glsllib"

uniform sampler2D m_Picture;
uniform float m_Sharpness;
uniform sampler2D m_Glow;
uniform float m_Bloom;
uniform vec3 m_Gain;
uniform float m_Contrast;
uniform float m_Saturation;

in vec2 place;

const float MIDDLE_GREY = 0.18;
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

vec3 pixel(int across, int up) {
    return texelFetch(m_Picture, clamp(ivec2(gl_FragCoord.xy) + ivec2(across, up), ivec2(0), textureSize(m_Picture, 0) - 1), 0).rgb;
}

vec3 sharpened(vec3 colour) {
    vec3 diagonals = pixel(-1, -1) + pixel(1, -1) + pixel(-1, 1) + pixel(1, 1)
        + pixel(-2, -2) + pixel(2, -2) + pixel(-2, 2) + pixel(2, 2);
    vec3 detail = clamp((8.0 * colour - diagonals) * 0.5 + 0.5, 0.0, 1.0);
    vec3 overlaid = mix(2.0 * colour * detail, 1.0 - 2.0 * (1.0 - colour) * (1.0 - detail), step(0.5, colour));
    return mix(colour, overlaid, m_Sharpness);
}

vec3 graded(vec3 light) {
    light = MIDDLE_GREY * pow(max(light * m_Gain / MIDDLE_GREY, 1e-8), vec3(m_Contrast));
    return max(mix(vec3(dot(light, LUMINANCE)), light, m_Saturation), 0.0);
}

void main() {
    vec3 colour = pixel(0, 0);
#ifdef SHARPENS
    colour = sharpened(colour);
#endif
#if defined(BLOOMS) || defined(GRADES)
    vec3 light = toLinear(colour);
#ifdef BLOOMS
    light += m_Bloom * texture(m_Glow, place).rgb;
#endif
#ifdef GRADES
    light = graded(light);
#endif
    // Under half a step of noise, which hides the bands of a faint glow and leaves black alone.
    float noise = fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403))) - 0.5;
    colour = toDisplay(light) + noise * 0.98 / 255.0;
#endif
    gl_FragColor = vec4(colour, 1.0);
}
