import SaysoKit

/// UIKit's named colours, with the hues of iOS 26.
package enum SystemColors {
  /// The colour that UIKit has under the name, with or without Interface Builder's `Color` suffix.
  package static func color(named name: String) -> AdaptiveColor? {
    let name = name.hasSuffix("Color") ? String(name.dropLast(5)) : name
    if let value = fixed[name] { return AdaptiveColor(name: name, fixed: components(value)) }
    guard let values = adaptive[name]?.map(components) else { return nil }
    var color = AdaptiveColor(name: name)
    color.light = values[safe: 0]
    color.dark = values[safe: 1]
    color.lightHighContrast = values[safe: 2]
    color.darkHighContrast = values[safe: 3]
    return color
  }

  private static func components(_ rgba: UInt32) -> ColorComponents {
    func channel(_ shift: UInt32) -> Double { Double(rgba >> shift & 0xFF) / 255 }
    return ColorComponents(red: channel(24), green: channel(16), blue: channel(8), alpha: channel(0))
  }

  private static let fixed: [String: UInt32] = [
    "white": 0xFFFF_FFFF, "black": 0x0000_00FF, "clear": 0, "darkText": 0x0000_00FF, "lightText": 0xFFFF_FF99,
    "gray": 0x8080_80FF, "lightGray": 0xAAAA_AAFF, "darkGray": 0x5555_55FF, "red": 0xFF00_00FF, "green": 0x00FF_00FF,
    "blue": 0x0000_FFFF, "yellow": 0xFFFF_00FF, "orange": 0xFF80_00FF,
  ]

  /// RGBA in light, dark, light with Increase Contrast and dark with Increase Contrast, as far as they are published.
  private static let adaptive: [String: [UInt32]] = [
    "systemRed": [0xFF38_3CFF, 0xFF42_45FF, 0xE915_2DFF, 0xFF61_65FF],
    "systemOrange": [0xFF8D_28FF, 0xFF92_30FF, 0xC553_00FF, 0xFFA0_56FF],
    "systemYellow": [0xFFCC_00FF, 0xFFD6_00FF, 0xA16A_00FF, 0xFEDF_43FF],
    "systemGreen": [0x34C7_59FF, 0x30D1_58FF, 0x0089_32FF, 0x4AD9_68FF],
    "systemMint": [0x00C8_B3FF, 0x00DA_C3FF, 0x0085_75FF, 0x54DF_CBFF],
    "systemTeal": [0x00C3_D0FF, 0x00D2_E0FF, 0x0081_98FF, 0x3BDD_ECFF],
    "systemCyan": [0x00C0_E8FF, 0x3CD3_FEFF, 0x007E_AEFF, 0x6DD9_FFFF],
    "systemBlue": [0x0088_FFFF, 0x0091_FFFF, 0x1E6E_F4FF, 0x5CB8_FFFF],
    "systemIndigo": [0x6155_F5FF, 0x6D7C_FFFF, 0x564A_DEFF, 0xA7AA_FFFF],
    "systemPurple": [0xCB30_E0FF, 0xDB34_F2FF, 0xB02F_C2FF, 0xEA8D_FFFF],
    "systemPink": [0xFF2D_55FF, 0xFF37_5FFF, 0xE712_4DFF, 0xFF8A_C4FF],
    "systemBrown": [0xAC7F_5EFF, 0xB78A_66FF, 0x956D_51FF, 0xDBA6_79FF],
    "systemGray": [0x8E8E_93FF, 0x8E8E_93FF, 0x6C6C_70FF, 0xAEAE_B2FF],
    "systemGray2": [0xAEAE_B2FF, 0x6363_66FF, 0x8E8E_93FF, 0x7C7C_80FF],
    "systemGray3": [0xC7C7_CCFF, 0x4848_4AFF, 0xAEAE_B2FF, 0x5454_56FF],
    "systemGray4": [0xD1D1_D6FF, 0x3A3A_3CFF, 0xBCBC_C0FF, 0x4444_46FF],
    "systemGray5": [0xE5E5_EAFF, 0x2C2C_2EFF, 0xD8D8_DCFF, 0x3636_38FF],
    "systemGray6": [0xF2F2_F7FF, 0x1C1C_1EFF, 0xEBEB_F0FF, 0x2424_26FF],
    "label": [0x0000_00FF, 0xFFFF_FFFF, 0x0000_00FF, 0xFFFF_FFFF],
    "secondaryLabel": [0x3C3C_4399, 0xEBEB_F599, 0x3C3C_43AD, 0xEBEB_F5AD],
    "tertiaryLabel": [0x3C3C_434C, 0xEBEB_F54C, 0x3C3C_4360, 0xEBEB_F560],
    "quaternaryLabel": [0x3C3C_432D, 0xEBEB_F528, 0x3C3C_4342, 0xEBEB_F53D],
    "placeholderText": [0x3C3C_434C, 0xEBEB_F54C, 0x3C3C_4360, 0xEBEB_F560],
    "systemFill": [0x7878_8033, 0x7878_805B, 0x7878_8047, 0x7878_8070],
    "secondarySystemFill": [0x7878_8028, 0x7878_8051, 0x7878_803D, 0x7878_8066],
    "tertiarySystemFill": [0x7676_801E, 0x7676_803D, 0x7676_8033, 0x7676_8051],
    "quaternarySystemFill": [0x7474_8014, 0x7676_802D, 0x7474_8028, 0x7676_8042],
    "systemBackground": [0xFFFF_FFFF, 0x0000_00FF, 0xFFFF_FFFF, 0x0000_00FF],
    "secondarySystemBackground": [0xF2F2_F7FF, 0x1C1C_1EFF, 0xEBEB_F0FF, 0x2424_26FF],
    "tertiarySystemBackground": [0xFFFF_FFFF, 0x2C2C_2EFF, 0xFFFF_FFFF, 0x3636_38FF],
    "systemGroupedBackground": [0xF2F2_F7FF, 0x0000_00FF, 0xEBEB_F0FF, 0x0000_00FF],
    "secondarySystemGroupedBackground": [0xFFFF_FFFF, 0x1C1C_1EFF, 0xFFFF_FFFF, 0x2424_26FF],
    "tertiarySystemGroupedBackground": [0xF2F2_F7FF, 0x2C2C_2EFF, 0xEBEB_F0FF, 0x3636_38FF],
    "opaqueSeparator": [0xC6C6_C8FF, 0x3838_3AFF, 0xC6C6_C8FF, 0x3838_3AFF],
    "link": [0x007A_FFFF, 0x0984_FFFF, 0x007A_FFFF, 0x0984_FFFF],
    "separator": [0x3C3C_431F, 0x5454_5880],
    "groupTableViewBackground": [0xF2F2_F7FF],
    "tableCellGroupedBackground": [0xFFFF_FFFF],
    "scrollViewTexturedBackground": [0x6F71_79FF],
    "tint": [0x007A_FFFF],
  ]
}
