import SaysoInput

/// Describes the targets of an `.xcodeproj`, as its release configuration builds them.
struct XcodeProject {
  private static let productPrefix = "com.apple.product-type."
  private static let release = "release"

  private let path: String
  private let objects: ProjectObjects
  private let files: DescriptionFiles
  private let synchronizedFolders: [PropertyList]

  /// `path` is that of the `.xcodeproj`, and `file` its `project.pbxproj`.
  init(_ file: TextFile, at path: String, among files: DescriptionFiles) throws(Problem) {
    self.path = path
    self.files = files
    objects = try ProjectObjects(file, in: path.folderPath)
    synchronizedFolders = objects.references(toAll: "PBXFileSystemSynchronizedRootGroup")
  }

  var targets: [TargetDescription] { objects.root["targets"].items.compactMap(target) }

  private func target(_ reference: PropertyList) -> TargetDescription? {
    let object = objects[reference]
    guard let name = object["name"].string,
      let type = object["productType"].string?.dropFirst(Self.productPrefix.count)
    else { return nil }
    let (settings, isComplete) = releaseSettings(of: object, named: name)
    let platform = type.contains("watch") ? .watchOS : settings.platform
    let phases = BuildPhases(
      objects: objects, reference: reference, platform: platform, synchronizedFolders: synchronizedFolders)
    var target = TargetDescription(
      name: name, kind: Self.kind(ofProduct: type), container: path,
      module: (settings["PRODUCT_MODULE_NAME"] ?? settings["PRODUCT_NAME"] ?? name).asIdentifier,
      conditions: CompilationConditions(
        platform: platform, flags: settings.swiftFlags, isComplete: isComplete,
        oldestSystem: settings["IPHONEOS_DEPLOYMENT_TARGET"].flatMap(SystemVersion.init)))
    target.products = objects[object["productReference"]]["path"].strings.map(\.lastPathPart)
    target.dependencies = phases.dependencies
    target.rules = phases.rules
    target.excludedNames = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
    target.includedNames = settings.words("INCLUDED_SOURCE_FILE_NAMES")
    target.isAppClip = type.hasSuffix("on-demand-install-capable")
    if target.kind.isHost {
      let info = settings["INFOPLIST_FILE"].flatMap { files.propertyList(at: objects.folder.resolving($0)) }
      target.launch = LaunchSettings(info: info ?? PropertyList(nil), settings: settings)
    }
    return target
  }

  private static func kind(ofProduct type: Substring) -> Target.Kind {
    if type.hasPrefix("application") { return .app }
    if type.contains("extension") { return .extension }
    if type.hasPrefix("framework") || type.hasPrefix("library") { return .framework }
    return type.contains("test") ? .test : .other
  }

  private func releaseSettings(of target: PropertyList, named name: String) -> (BuildSettings, isComplete: Bool) {
    let lists = [objects.root, target].map { objects[$0["buildConfigurationList"]] }
    let chosen = lists.lazy.compactMap(releaseName).first ?? ""
    let given = [
      "TARGET_NAME": name, "PRODUCT_NAME": name, "CONFIGURATION": chosen, "SRCROOT": objects.folder,
      "PROJECT_DIR": objects.folder, "SOURCE_ROOT": objects.folder, "PROJECT_NAME": path.stem,
    ]
    var assignments = given.map { BuildSettings.Assignment($0.key, value: $0.value) }
    var isComplete = true
    for list in lists {
      let all = objects.all(list["buildConfigurations"])
      guard let configuration = all.first(where: { $0["name"].string == chosen }) else { continue }
      let base = SettingsFile(at: basePath(of: configuration), among: files)
      isComplete = isComplete && base.isComplete
      // A key with a condition sorts after the plain one, which it overrides.
      let own = configuration["buildSettings"].members.sorted { $0.key < $1.key }
      assignments += base.assignments
      assignments += own.map { BuildSettings.Assignment($0.key, value: $0.value.strings.joined(separator: " ")) }
    }
    return (BuildSettings(assignments, configuration: chosen), isComplete)
  }

  /// `Release`, or else the shortest name with that word, the default if it is not for debugging, or the last.
  private func releaseName(in list: PropertyList) -> String? {
    let names = objects.all(list["buildConfigurations"]).compactMap { $0["name"].string }
    let others = (list["defaultConfigurationName"].strings + names.reversed()).filter(names.contains)
    return names.filter { $0.lowercased().contains(Self.release) }.min { $0.count < $1.count }
      ?? others.first { !$0.lowercased().contains("debug") } ?? others.first
  }

  private func basePath(of configuration: PropertyList) -> String? {
    guard let relative = configuration["baseConfigurationReferenceRelativePath"].string else {
      return objects.path(of: configuration["baseConfigurationReference"])
    }
    return objects.path(of: configuration["baseConfigurationReferenceAnchor"])?.resolving(relative)
  }
}
