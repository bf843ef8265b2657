package account

// SavedFormat is raised by any change that an older reader of a Saved would misread.
const SavedFormat = 1

// Saved is the JSON file that `pulumi-eks doctor --save` writes. It has no user data and no console output.
type Saved struct {
	Format int
	Site   Site
	Groups []Group
}
